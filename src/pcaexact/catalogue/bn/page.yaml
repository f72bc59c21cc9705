# Bengali, model-written. Technical terms stay in English.
name: PCA, নির্ভুলভাবে
screens: বিভাগ
languages: ভাষা
footer: pcaexact নির্ভুল হিসাবে যাচাই করে। তুমি যা লেখো তা এই ডিভাইসেই থাকে। বাংলা লেখাগুলো একটি ভাষা-মডেলের লেখা।
example: উদাহরণ দেখাও
clear: মোছো
undo: ফিরিয়ে আনো
undo.replaced: তোমার আগের লেখা বদলে গেছে।

state.starting: যাচাইকারী চালু হচ্ছে। এখনই লেখা শুরু করতে পারো।
state.lifeless: এই পাতার JavaScript লাগে, আর এটি file হিসেবে নয়, web host থেকে খুলতে হয়।
state.busy: হিসাব চলছে…
state.stopped: থামানো হয়েছে। তোমার লেখা কিছুই হারায়নি।
state.failed: যাচাইকারীকে পাওয়া যাচ্ছে না। তোমার লেখা কিছুই হারায়নি।
state.unsaved: এই ব্রাউজার তোমার কাজ জমা রাখছে না, তাই reload করলে তা হারাবে।
state.cancel: থামাও
state.retry: আবার চেষ্টা করো
link.long: এই সমস্যাটি ঠিকানায় রাখার পক্ষে বেশি বড়, তাই এই পাতার লিংকে এটি থাকবে না।
trouble.input: 'এটি এখনো ব্যবহার করা যাচ্ছে না:'
trouble.line: 'লাইন {line} একবার দেখো:'
trouble.undecided: 'এর হিসাব করা গেল না:'
trouble.fault: 'pcaexact-এ গোলমাল হয়েছে, ভুলটা তোমার নয়:'
trouble.long: এই পাতায় সর্বোচ্চ {most}টি অক্ষর চলে
trouble.binary: '`{name}` text file নয়'
signs: বসানোর চিহ্ন
sign.lambda: ল্যামডা
sign.sigma: সিগমা
sign.root: বর্গমূল
sign.power: ঘাত
sign.subscript: নিচের সূচক
sign.transpose: ট্রান্সপোজ
sign.about: প্রায় সমান
sign.proportional: সমানুপাতিক

verdict.exact: ঠিক
verdict.rounded: ঠিক আসন্ন মান
verdict.carried: আগের ভুলের জের
verdict.wrong: ভুল
verdict.first: প্রথম ভুল
verdict.undecided: অমীমাংসিত
verdict.unread: পড়া যায়নি
finding.mistake: একটি পরিচিত ভুল।
finding.also: সঙ্গে এই ভুলটিও।
finding.or: অথবা এই ভুলটি।
finding.carried: এটি লাইন {lines}-এর ভুলগুলো থেকে এসেছে।
finding.carried.one: এটি লাইন {lines}-এর ভুল থেকে এসেছে।
finding.rounding: এটি আগের আসন্ন মান (লাইন {lines}) থেকে এসেছে। বেশি অঙ্ক রেখে হিসাব করো, আসন্ন মান নাও শুধু শেষে।
finding.undecided: এটি প্রমাণও করা যায়নি, খণ্ডনও করা যায়নি।
finding.why: ঠিক কী হবে দেখাও
finding.off: '{right} হবে, {printed} নয়'
finding.more: আরও কিছু entry ভুল।
finding.true: ঠিক মান হলো {value}।
finding.counterexample: 'একটি বিপরীত উদাহরণ:'
reveal.next: পরের ধাপ
reveal.all: সব দেখাও
reveal.none: আবার শুরু
reveal.count: '{total}টির মধ্যে {shown}'

practise: অনুশীলন
practise.about: প্রতিটি অংশ খাতায় কষে উত্তর লেখো। না মিললে জানতে পারবে ভুলটা কোথায়।
practise.topic: বিষয়
practise.exercise: অনুশীলনী
practise.sheet: তোমার প্রশ্নপত্র
practise.question: প্রশ্ন {number}
practise.solved: '{count}টি সমাধান হয়েছে'
practise.progress: এ পর্যন্ত {total}টির মধ্যে {right}টি ঠিক।
practise.done: '**{total}টিই ঠিক।** চমৎকার।'
practise.another: আরেকটি করো
practise.work: আমার কষা লাইন ধরে যাচাই করো
practise.name: তোমার নাম বা রোল নম্বর
practise.save: উত্তরগুলো save করো
practise.unnamed: আগে নাম লেখো, যাতে শিক্ষক বোঝেন উত্তরগুলো কার।
practise.secret: এই পাতা উত্তরগুলো তোমার ডিভাইসেই কষে, তাই সেগুলো গোপন রাখতে পারে না। এটি অনুশীলনের জন্য, পরীক্ষার জন্য নয়।
topic.covariance: Covariance matrix থেকে PCA
topic.centring: মূলবিন্দু থেকে দূরের data
topic.choosing-k: কয়টি component?
topic.points-on-a-line: এক রেখায় থাকা বিন্দু
topic.projection: হাতে কষে PCA, projection সহ
topic.regression: PCA বনাম regression
topic.repeated: একই eigenvalue একাধিকবার
topic.standardizing: Standardized data-র PCA
topic.svd: SVD দিয়ে PCA

answer.check: যাচাই
answer.hint: ইঙ্গিত
answer.more: পরের ইঙ্গিত
answer.line: এক লাইনে লেখো
answer.grid: ছকে লেখো
answer.cell: Row {row}, column {column}
answer.blank: আগে একটি উত্তর দাও।
answer.unread: 'মানটি এখনো সম্পূর্ণ নয়। এভাবে লেখো: `3/4`, `0.75`, `sqrt(2)` বা `(1, 2)/√5`।'
answer.by-hand: এটি শিক্ষক দেখবেন। অন্য উত্তরের সঙ্গে এটিও save হয়।
mark.exact: ঠিক
mark.wrong: হয়নি
mark.carried: আগের ভুলের জের
mark.undecided: আরেকবার দেখো
mark.why.wrong: হিসাবটা আবার মিলিয়ে নাও, বা একটি ইঙ্গিত নাও।
mark.follows: '{parts}-এ তোমার উত্তর থেকে এটি ঠিকভাবেই আসে। আগে সেটি ঠিক করো।'
mark.why.unworked: এটি কষে একটি মান বের করো।
mark.why.blank: এতে কোনো মান নেই।
mark.why.flagged: এই উত্তরটি যাচাই করা গেল না।

nudge.mean: একবারে একটি column নাও। তার গড় কত?
nudge.std: প্রতিটি column-এ গড় থেকে দূরত্বের বর্গ দিয়ে শুরু করো।
nudge.Xc: Center করার পর প্রতিটি column-এর যোগফল শূন্য। কী বিয়োগ করতে হবে?
nudge.C: প্রতিটি entry আসে এক জোড়া column থেকে। প্রশ্ন অনুযায়ী column-গুলো তৈরি করো, আর ভাজকটি খেয়াল রাখো।
nudge.charpoly: কর্ণে $λ$ বসিয়ে determinant-টি ভেঙে লেখো।
nudge.eigenvalues: 'কোন $λ$-র জন্য $det(C - λ I) = 0$? মিলিয়ে নাও: eigenvalue-গুলোর যোগফল trace-এর সমান।'
nudge.v: $C$-এর কর্ণ থেকে eigenvalue বিয়োগ করো। কোন vector এর প্রতিটি row-এর ওপর লম্ব? তার দৈর্ঘ্য 1 করে নাও।
nudge.EVR: মোট variance হলো সব eigenvalue-র যোগফল। এটি তার কত অংশ?
nudge.cumEVR: বড় থেকে ছোট ক্রমে eigenvalue-গুলো যোগ করো, আর মোটের সঙ্গে তুলনা করো।
nudge.components: বড় থেকে ছোট ক্রমে অংশগুলো যোগ করো, যথেষ্ট হলেই থামো।
nudge.loss: কোন eigenvalue-গুলো বাদ পড়ছে?
nudge.score: Score হলো একটি unit দিক বরাবর অবস্থান। কোন বিন্দু থেকে তা মাপা হয়?
nudge.reconstruct: প্রতিটি দিক বরাবর তার score পরিমাণ এগোও, তারপর data-য় যা করা হয়েছিল তা ফিরিয়ে নাও।
nudge.sigma: Singular value-গুলোর বর্গ হলো eigenvalue। কোন matrix-এর?
nudge.u: Data-কে দিকটি দিয়ে গুণ করো। ফলাফলের দৈর্ঘ্য কত?
nudge.pca_slope: ঢাল হলো উল্লম্ব সরণ ভাগ অনুভূমিক সরণ, আর প্রথম দিকটিতে দুটোই আছে।
nudge.ols_slope: $C$-এর দুটি entry-ই যথেষ্ট, eigenvector লাগবে না।
nudge.other: যা চাওয়া হয়েছে তার সংজ্ঞা লেখো। তার কোন অংশগুলো তোমার জানা?

given.kind: টেবিলটি হলো
given.data: data, প্রতি row-তে একটি sample
given.covariance: একটি covariance matrix
given.correlation: একটি correlation matrix
given.matrix: যেকোনো symmetric matrix
given.eigenvalues: eigenvalue-র তালিকা
given.divisor: ভাজক
given.table: টেবিল
given.help: প্রতি লাইনে একটি row, সংখ্যাগুলোর মাঝে কমা বা ফাঁকা। Spreadsheet থেকে paste করতে পারো।
given.centre: Data center করো
given.scale: Standardize করো
given.open: CSV file খোলো
given.empty: অন্তত দুটি row লেখো, প্রতিটি আলাদা লাইনে

working: কষে দেখাও
working.about: খাতায় যেমন লেখো তেমন লাইন ধরে লেখো। লেখার সঙ্গে সঙ্গে প্রতিটি যাচাই হয়, আর প্রথম ভুলটি চিহ্নিত হয়।
working.problem: সমস্যা
working.change: সমস্যা বদলাও
working.large: টেবিলে {rows}টি row আর {columns}টি column আছে।
working.lines: তোমার লাইন
working.verdicts: লাইন ধরে ফল
working.empty: তোমার লাইনগুলো সাজানো ও যাচাই হয়ে এখানে দেখা যাবে।
working.line: 'লাইন {line}:'
working.slip: প্রথম ভুল লাইন {line}-এ।
working.unchecked: যাচাইয়ের কিছু নেই
working.long: সর্বোচ্চ {most}টি লাইন যাচাই করা হয়
working.how: কীভাবে লিখবে
working.how.1: 'চেনা নামগুলো চলে: `mean`, `Xc`, `C`, `λ_1` বা `lambda_1`, `v_1`, `EVR_1`, `Z`।'
working.how.2: Vector লেখো `(2, 1)/sqrt(5)`, আর matrix `[[5, 2], [2, 2]]`। LaTeX-ও চলে।
working.how.3: '`λ = 6`-এর পরে `x` ও `y`-এর মতো অজানা রাশি তার eigenvector-এর entry: `x = 2y`।'
working.how.4: '`=` দিয়ে শুরু লাইন আগের লাইনের ধারাবাহিকতা। `M = C - 6I` লিখে নিজের একটি নাম বানাতে পারো।'
working.how.5: '`#` দিয়ে শুরু লাইন তোমার নিজের নোট।'

solve: আমারটা কষো
solve.about: নিজের data লেখো বা paste করো, তারপর সমাধানটি এক ধাপ করে খুলে দেখো।
solve.data: তোমার data
solve.solution: কষা সমাধান
solve.route: পদ্ধতি
solve.eigen: covariance-এর eigenvalue
solve.svd: singular value decomposition
solve.start: প্রথম ধাপ দেখাও
picture.heading: বিন্দু সরাও, দিক ঘোরাও
picture.label: বিন্দুগুলো, বেছে নেওয়া দিক আর প্রথম principal অক্ষ
picture.point: বিন্দু {number}, অবস্থান ({x}, {y})
picture.axes: 'অনুভূমিক: {across}। উল্লম্ব: {up}।'
picture.help: বিন্দু টেনে সরাও, বা Tab দিয়ে বেছে তীর-বোতাম চাপো। আংটাগুলো টানা রেখাটি ঘোরায়। কাটা রেখাটি প্রথম principal অক্ষ।
picture.fixed: আংটাগুলো টানা রেখাটি ঘোরায়। কাটা রেখাটি প্রথম principal অক্ষ। এত বিন্দু শুধু টেবিলেই বদলানো যায়।
picture.scaled: ছবিতে data তার নিজের এককে দেখাওো হয়। দেখতে হলে Standardize-এর টিক তুলে দাও।
picture.angle: 'দিক: {angle}°'
picture.variance: এই দিক বরাবর variance প্রায় {variance}, অর্থাৎ মোটের {share}।
picture.best: সর্বোচ্চ variance-এর দিকে ঘোরাও
picture.uncentred: Center না করলে $λ_1$ হতো প্রায় {value}, আর প্রথম অক্ষ {turn}° ঘুরে যেত।
picture.centred: Center করলে $λ_1$ হতো প্রায় {value}, আর প্রথম অক্ষ {turn}° ঘুরে যেত।
picture.tied: Eigenvalue দুটি সমান, তাই সব দিকই সমান ভালো।

proofs: প্রমাণ
proofs.about: এখানে প্রতিটি লাইন প্রমাণিত, শুধু সংখ্যা বসিয়ে মেলানো নয়। প্রমাণ পড়ো, নিজে সাজাও, বা দেখো কোনো শর্ত বাদ দিলে কী ভাঙে।
proofs.topic: উপপাদ্য
proofs.section: অংশ
proofs.task: কী করবে
proofs.read: পড়ো
proofs.order: ক্রমে সাজাও
proofs.gaps: শূন্যস্থান পূরণ
proofs.slip: ভুল খোঁজো
proofs.drop: শর্ত বাদ দাও
proofs.unsuited: এই প্রমাণে এ ধরনের প্রশ্ন হয় না। অন্য ধরন বা অন্য প্রমাণ বেছে নাও।
drop.ask: কোনো শর্ত বাদ দিতে তার টিক তুলে দাও।
drop.none: এই প্রমাণে বাদ দেওয়ার মতো কোনো শর্ত নেই।
drop.count: '{total}টি লাইনের মধ্যে {proved}টি প্রমাণিত।'
drop.meaningless: 'শর্তটি ছাড়া এই লাইনের কোনো অর্থ নেই:'
drop.verdict.exact: প্রমাণিত
drop.verdict.wrong: মিথ্যা
drop.verdict.unread: অর্থহীন
drop.positive: '{name} ধনাত্মক'
drop.nonzero: '{name} শূন্য নয়'
drop.unit: '{name}-এর দৈর্ঘ্য 1'
drop.psd: '{name} semidefinite'
drop.diagonal: '{name} diagonal'
drop.symmetric: '{name} symmetric'
drop.orthogonal: '{name} orthogonal'
drop.orthonormal: '{name}-এর column-গুলো orthonormal'

text: লেখা যাচাই
text.about: 'কষা উদাহরণসহ একটি অধ্যায় paste করো বা খোলো। আলাদা কোনো চিহ্ন লাগে না: data খুঁজে নিয়ে ফলগুলো যাচাই করা হয়।'
text.label: Markdown, LaTeX বা notebook
text.check: লেখাটি যাচাই করো
text.open: File খোলো
text.report: যা পাওয়া গেল
text.empty: আগে একটি লেখা paste করো, বা file খোলো
text.kinds: 'file-এর নামের শেষে এর একটি থাকতে হবে: {suffixes}'
text.nothing: কোনো ফলকে data বা matrix-এর সঙ্গে মেলানো যায়নি, তাই কিছু যাচাই হয়নি।
text.reading: লেখাটি যেভাবে পড়া হলো
text.slips: 'ভুলের জায়গায় যাও:'
text.line: লাইন {line}
text.arithmetic: নিজের হিসাবটুকু ঠিক
text.hold: '{count}টি বক্তব্য ঠিক'
text.hold.one: 1টি বক্তব্য ঠিক
text.unread: '{count}টি যাচাই হয়নি'
text.example: |-
  # দুটি পরিমাপ

  এদের covariance matrix হলো

  {matrix}

  এর eigenvalue দুটি {lambda_1} আর {lambda_2}।

  প্রথম দিক {v_1}, আর দ্বিতীয়টি {v_2}।

  তাই প্রথম component মোট variance-এর 85.7% ধরে রাখে।
