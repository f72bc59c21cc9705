# Hindi, model-written. Technical terms stay in English.
name: PCA, एकदम सटीक
screens: भाग
languages: भाषा
footer: pcaexact सटीक गणना से जाँचता है। आप जो लिखते हैं वह इसी डिवाइस पर रहता है। हिन्दी पाठ एक भाषा-मॉडल का लिखा है।
example: उदाहरण दिखाएँ
clear: मिटाएँ
undo: वापस लाएँ
undo.replaced: आपका पिछला लिखा बदल दिया गया है।

state.starting: जाँचकर्ता शुरू हो रहा है। आप अभी से लिख सकते हैं।
state.lifeless: इस पन्ने को JavaScript चाहिए, और इसे file की तरह नहीं, web host से खोलना होता है।
state.busy: गणना चल रही है…
state.stopped: रोक दिया गया। आपका लिखा कुछ भी नहीं खोया।
state.failed: जाँचकर्ता से संपर्क नहीं हो रहा। आपका लिखा कुछ भी नहीं खोया।
state.unsaved: यह ब्राउज़र आपका काम सहेज नहीं रहा, इसलिए reload करने पर वह खो जाएगा।
state.cancel: रोकें
state.retry: फिर कोशिश करें
link.long: यह प्रश्न पते में रखने के लिए बहुत लंबा है, इसलिए इस पन्ने के लिंक में यह नहीं रहेगा।
trouble.input: 'यह अभी इस्तेमाल नहीं हो सकता:'
trouble.line: 'पंक्ति {line} एक बार देखें:'
trouble.undecided: 'इसकी गणना नहीं हो सकी:'
trouble.fault: 'pcaexact में गड़बड़ हुई है, गलती आपकी नहीं है:'
trouble.long: इस पन्ने में अधिकतम {most} अक्षर चलते हैं
trouble.binary: '`{name}` text file नहीं है'
signs: जोड़ने के चिह्न
sign.lambda: लैम्डा
sign.sigma: सिग्मा
sign.root: वर्गमूल
sign.power: घात
sign.subscript: नीचे का सूचक
sign.transpose: ट्रांसपोज़
sign.about: लगभग बराबर
sign.proportional: समानुपाती

verdict.exact: सही
verdict.rounded: सही निकट मान
verdict.carried: पिछली गलती से
verdict.wrong: चूक
verdict.first: पहली चूक
verdict.undecided: अनिर्णीत
verdict.unread: पढ़ा नहीं गया
finding.mistake: एक आम गलती।
finding.also: साथ में यह गलती भी।
finding.or: या यह गलती।
finding.carried: यह पंक्ति {lines} की चूकों से निकला है।
finding.carried.one: यह पंक्ति {lines} की चूक से निकला है।
finding.rounding: यह पहले लिए गए निकट मान (पंक्ति {lines}) से आया है। ज़्यादा अंक रखकर गणना करें, और निकट मान केवल अंत में लें।
finding.undecided: यह न सिद्ध हो सका, न गलत ठहराया जा सका।
finding.why: सही क्या है, दिखाएँ
finding.off: '{right} होगा, {printed} नहीं'
finding.more: और भी entries गलत हैं।
finding.true: सही मान {value} है।
finding.counterexample: 'एक प्रति-उदाहरण:'
reveal.next: अगला चरण
reveal.all: सब दिखाएँ
reveal.none: फिर से शुरू
reveal.count: '{total} में से {shown}'

practise: अभ्यास
practise.about: हर भाग कागज़ पर हल करके उत्तर लिखें। सही न हो तो पता चलेगा कि गलती कौन-सी थी।
practise.topic: विषय
practise.exercise: प्रश्न
practise.sheet: आपका प्रश्नपत्र
practise.question: प्रश्न {number}
practise.solved: '{count} हल हुए'
practise.progress: अब तक {total} में से {right} सही।
practise.done: '**सभी {total} सही हैं।** बहुत बढ़िया।'
practise.another: एक और करें
practise.work: मेरा हल पंक्ति-दर-पंक्ति जाँचें
practise.name: आपका नाम या रोल नंबर
practise.save: मेरे उत्तर save करें
practise.unnamed: पहले अपना नाम लिखें, ताकि शिक्षक जान सकें कि उत्तर किसके हैं।
practise.secret: यह पन्ना उत्तर आपके डिवाइस पर ही निकालता है, इसलिए उन्हें गुप्त नहीं रख सकता। यह अभ्यास के लिए है, परीक्षा के लिए नहीं।
topic.covariance: Covariance matrix से PCA
topic.centring: मूल बिंदु से दूर का data
topic.choosing-k: कितने components?
topic.points-on-a-line: एक रेखा पर बिंदु
topic.projection: हाथ से PCA, projection के साथ
topic.regression: PCA बनाम regression
topic.repeated: दोहराया गया eigenvalue
topic.standardizing: Standardized data का PCA
topic.svd: SVD से PCA

answer.check: जाँचें
answer.hint: संकेत
answer.more: अगला संकेत
answer.line: एक पंक्ति में लिखें
answer.grid: खानों में लिखें
answer.cell: Row {row}, column {column}
answer.blank: पहले कोई उत्तर दें।
answer.unread: 'मान अभी पूरा नहीं है। ऐसे लिखें: `3/4`, `0.75`, `sqrt(2)` या `(1, 2)/√5`।'
answer.by-hand: इसे आपके शिक्षक जाँचेंगे। यह बाकी उत्तरों के साथ save होता है।
mark.exact: सही
mark.wrong: अभी नहीं
mark.carried: पिछली गलती से
mark.undecided: एक बार फिर देखें
mark.why.wrong: अपनी गणना दोबारा देखें, या संकेत लें।
mark.follows: यह {parts} के आपके उत्तर से ठीक निकलता है। पहले उसे सुधारें।
mark.why.unworked: इसे हल करके एक मान निकालें।
mark.why.blank: इसमें कोई मान नहीं है।
mark.why.flagged: यह उत्तर जाँचा नहीं जा सका।

nudge.mean: एक बार में एक column लें। उसका औसत क्या है?
nudge.std: हर column में mean से दूरियों के वर्गों से शुरू करें।
nudge.Xc: Center करने के बाद हर column का योग शून्य होता है। क्या घटाना होगा?
nudge.C: हर entry दो columns से बनती है। प्रश्न के अनुसार columns तैयार करें, और भाजक का ध्यान रखें।
nudge.charpoly: विकर्ण में $λ$ रखकर determinant खोलें।
nudge.eigenvalues: 'किस $λ$ के लिए $det(C - λ I) = 0$ है? जाँच के लिए: eigenvalues का योग trace होता है।'
nudge.v: $C$ के विकर्ण से eigenvalue घटाएँ। कौन-सा vector उसकी हर row पर लंब है? उसकी लंबाई 1 कर लें।
nudge.EVR: कुल variance सभी eigenvalues का योग है। यह उसका कितना हिस्सा है?
nudge.cumEVR: सबसे बड़े से शुरू करके eigenvalues जोड़ें, और कुल से तुलना करें।
nudge.components: सबसे बड़े से शुरू करके हिस्से जोड़ें, और पर्याप्त होते ही रुक जाएँ।
nudge.loss: कौन-से eigenvalues छूट रहे हैं?
nudge.score: Score किसी unit दिशा में स्थिति है। वह किस बिंदु से नापी जाती है?
nudge.reconstruct: हर दिशा में उसके score जितना चलें, फिर data के साथ जो किया था उसे उलट दें।
nudge.sigma: Singular values के वर्ग eigenvalues हैं। किस matrix के?
nudge.u: Data को उस दिशा से गुणा करें। परिणाम की लंबाई क्या है?
nudge.pca_slope: ढाल यानी ऊँचाई बटा चौड़ाई, और पहली दिशा में दोनों हैं।
nudge.ols_slope: $C$ की दो entries काफ़ी हैं, eigenvector की ज़रूरत नहीं।
nudge.other: जो पूछा गया है उसकी परिभाषा लिखें। उसके कौन-से भाग आप जानते हैं?

given.kind: तालिका है
given.data: data, हर row में एक sample
given.covariance: एक covariance matrix
given.correlation: एक correlation matrix
given.matrix: कोई भी symmetric matrix
given.eigenvalues: eigenvalues की सूची
given.divisor: भाजक
given.table: तालिका
given.help: हर पंक्ति में एक row, संख्याओं के बीच कॉमा या खाली जगह। Spreadsheet से paste कर सकते हैं।
given.centre: Data को center करें
given.scale: Standardize करें
given.open: CSV file खोलें
given.empty: कम से कम दो rows लिखें, हर एक अलग पंक्ति में

working: हल दिखाएँ
working.about: जैसे कागज़ पर लिखते हैं, वैसे ही पंक्तियाँ लिखें। हर पंक्ति साथ-साथ जाँची जाती है, और पहली चूक दिखाई जाती है।
working.problem: प्रश्न
working.change: प्रश्न बदलें
working.large: तालिका में {rows} rows और {columns} columns हैं।
working.lines: आपकी पंक्तियाँ
working.verdicts: पंक्ति-दर-पंक्ति
working.empty: आपकी पंक्तियाँ सजकर और जाँच के साथ यहाँ दिखेंगी।
working.line: 'पंक्ति {line}:'
working.slip: पहली चूक पंक्ति {line} में है।
working.unchecked: जाँचने को कुछ नहीं
working.long: अधिकतम {most} पंक्तियाँ जाँची जाती हैं
working.how: कैसे लिखें
working.how.1: 'आम नाम चलते हैं: `mean`, `Xc`, `C`, `λ_1` या `lambda_1`, `v_1`, `EVR_1`, `Z`।'
working.how.2: Vector ऐसे लिखें `(2, 1)/sqrt(5)`, और matrix `[[5, 2], [2, 2]]`। LaTeX भी चलता है।
working.how.3: '`λ = 6` के बाद `x` और `y` जैसे अज्ञात उसके eigenvector की entries हैं: `x = 2y`।'
working.how.4: '`=` से शुरू होने वाली पंक्ति ऊपर वाली को आगे बढ़ाती है। `M = C - 6I` से अपना नाम बना सकते हैं।'
working.how.5: '`#` से शुरू होने वाली पंक्ति आपका अपना नोट है।'

solve: मेरा हल करें
solve.about: अपना data लिखें या paste करें, और हल को एक-एक चरण करके खोलें।
solve.data: आपका data
solve.solution: पूरा हल
solve.route: तरीका
solve.eigen: covariance के eigenvalues
solve.svd: singular value decomposition
solve.start: पहला चरण दिखाएँ
picture.heading: बिंदु खिसकाएँ, दिशा घुमाएँ
picture.label: बिंदु, चुनी हुई दिशा और पहला principal अक्ष
picture.point: बिंदु {number}, स्थान ({x}, {y})
picture.axes: 'क्षैतिज: {across}। ऊर्ध्व: {up}।'
picture.help: बिंदु खींचें, या Tab से चुनकर तीर वाली कुंजियाँ दबाएँ। छल्ले ठोस रेखा को घुमाते हैं। टूटी रेखा पहला principal अक्ष है।
picture.fixed: छल्ले ठोस रेखा को घुमाते हैं। टूटी रेखा पहला principal अक्ष है। इतने बिंदु केवल तालिका में बदले जा सकते हैं।
picture.scaled: चित्र data को उसकी अपनी इकाइयों में दिखाता है। देखने के लिए Standardize का निशान हटाएँ।
picture.angle: 'दिशा: {angle}°'
picture.variance: इस दिशा में variance लगभग {variance} है, यानी कुल का {share}।
picture.best: सबसे अधिक variance की ओर घुमाएँ
picture.uncentred: Center न करने पर $λ_1$ लगभग {value} होता, और पहला अक्ष {turn}° घूम जाता।
picture.centred: Center करने पर $λ_1$ लगभग {value} होता, और पहला अक्ष {turn}° घूम जाता।
picture.tied: दोनों eigenvalues बराबर हैं, इसलिए हर दिशा उतनी ही अच्छी है।

proofs: प्रमाण
proofs.about: यहाँ हर पंक्ति सिद्ध है, केवल संख्याओं से परखी हुई नहीं। प्रमाण पढ़ें, खुद बनाएँ, या देखें कि कोई शर्त हटाने पर क्या टूटता है।
proofs.topic: प्रमेय
proofs.section: भाग
proofs.task: क्या करना है
proofs.read: पढ़ें
proofs.order: क्रम में रखें
proofs.gaps: खाली जगह भरें
proofs.slip: चूक ढूँढें
proofs.drop: शर्त हटाएँ
proofs.unsuited: इस प्रमाण से ऐसा प्रश्न नहीं बनता। कोई और प्रकार या कोई और प्रमाण चुनें।
drop.ask: कोई शर्त हटाने के लिए उसका निशान हटाएँ।
drop.none: इस प्रमाण में हटाने लायक कोई शर्त नहीं है।
drop.count: '{total} में से {proved} पंक्तियाँ सिद्ध हैं।'
drop.meaningless: 'उस शर्त के बिना इस पंक्ति का कोई अर्थ नहीं है:'
drop.verdict.exact: सिद्ध
drop.verdict.wrong: असत्य
drop.verdict.unread: अर्थहीन
drop.positive: '{name} धनात्मक है'
drop.nonzero: '{name} शून्य नहीं है'
drop.unit: '{name} की लंबाई 1 है'
drop.psd: '{name} semidefinite है'
drop.diagonal: '{name} diagonal है'
drop.symmetric: '{name} symmetric है'
drop.orthogonal: '{name} orthogonal है'
drop.orthonormal: '{name} के columns orthonormal हैं'

text: पाठ जाँचें
text.about: 'हल किए उदाहरण वाला कोई अध्याय paste करें या खोलें। कोई अलग निशान नहीं चाहिए: data ढूँढकर नतीजे जाँचे जाते हैं।'
text.label: Markdown, LaTeX या notebook
text.check: पाठ की जाँच करें
text.open: File खोलें
text.report: क्या मिला
text.empty: पहले कोई पाठ paste करें, या file खोलें
text.kinds: 'file के नाम के अंत में इनमें से एक होना चाहिए: {suffixes}'
text.nothing: कोई नतीजा किसी data या matrix से जोड़ा नहीं जा सका, इसलिए कुछ नहीं जाँचा गया।
text.reading: पाठ को कैसे पढ़ा गया
text.slips: 'चूक पर जाएँ:'
text.line: पंक्ति {line}
text.arithmetic: अपनी गणना सही है
text.hold: '{count} कथन सही'
text.hold.one: 1 कथन सही
text.unread: '{count} जाँचे नहीं गए'
text.example: |-
  # दो माप

  इनका covariance matrix है

  {matrix}

  इसके eigenvalues {lambda_1} और {lambda_2} हैं।

  पहली दिशा {v_1} है, और दूसरी {v_2}।

  इसलिए पहला component कुल variance का 85.7% समझाता है।
