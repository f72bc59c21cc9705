"""Words of many languages that hint at what a value is. Most patterns are the start of a word."""

import re


def _any_of(*lines: str) -> re.Pattern[str]:
    return re.compile("|".join(lines))


ROLES = {
    "mean": _any_of(
        r"\bmean|averag|\bm[eé]di[ae]s?\b|moyenne|mittel|gemiddel|promedio|centroid|średni|средн",
        r"rata|ortalama|trung bình|均值|平均|평균|গড়|माध्य|میانگین|متوسط",
    ),
    "std": _any_of(
        r"\bstd|\bsd\b|sdev|deviat|deviaz|desv[ií]|[eé]cart|abweich|отклон|[标標][准準]偏?差|표준 ?편차"
    ),
    "variance": _any_of(
        r"\bvari[aâ]n[czs]|\bvar\b|дисперс|(?<![协協])方差|(?<!共)變異|(?<!共)分散|(?<!공)분산"
    ),
    "covariance": _any_of(r"[ck]o[vw]ar|\bcov|scatter|hiệp|ковариац|[协協]方差|共變|共分散|공분산|सहप्रसरण"),
    "correlation": _any_of(r"[ck]orr?[eé]l|\bcorr?\b|коррел|相[关關関]|상관"),
    "eigenvalue": _any_of(
        r"eig\w* ?val|\be_?val|eigenwert|eigenwaard|autoval|valeurs? propre|valor\w* pr[oó]pr?io|nilai eigen",
        r"özdeğer|trị riêng|wartoś\w+ własn|собственн\w+ (?:знач|числ)|特[征徵][值根]|固有値|고[유윳] ?값",
        r"\$ ?values|explained_variance_?$|latent",
    ),
    "direction": _any_of(
        r"eig\w* ?ve[ck]|\be_?vec|autove[ct]|vecteurs? propre|vec?tor\w* pr[oó]pr?io|vektor eigen|özvektör",
        r"ctor riêng|wektor\w* własn|собственн\w+ вект|特[征徵]向量|固有ベクトル|고유 ?벡터",
        r"singular vec|directi|\baxes|\baxis|components_|rotation|loading",
    ),
    "singular": _any_of(
        r"singular[ _]?(?:val|wert)|val\w+ singul|nilai singul|сингулярн|[奇特][异異][值値]|특[이잇] ?값"
    ),
    "left": _any_of(r"singular[ _]?ve[ck]|\bleft|左奇[异異]"),
    "share": _any_of(
        r"explain|expli[cq]|spieg|erklär|propor|\bratio\b|_ratio|percent|porcent|pourcent|inerti|captur",
        r"retain|\bevr|\bpve|cumul|account|contribu|объясн|贡献|貢獻|寄与|기여|설명|解释|保留",
    ),
    "total": _any_of(r"total var|var\w+ tot|\btrace|\btr\b|总方差|gesamtvar"),
    "determinant": _any_of(r"d[eé]terminan|определител|行列式"),
    "loading": _any_of(r"loading|\bcargas?\b|ladung|saturation|нагрузк|载荷|[負负]荷|적재"),
    "score": _any_of(r"score|proje[ck]|proye|transform|reduc|проекц|投影|降维|射影|사영"),
    "centred": _any_of(
        r"cent(?:er|r[eéa])|zentrier|from (?:the )?mean|subtract|standardi[sz]|scaled|adjust",
        r"центрир|中心化|标准化|零均值",
    ),
}
HEDGE = _any_of(
    r"\b(?:if|suppos\w*|would|were|let\W+s say|instead|wrong\w*|incorrect\w*|mistak\w*|false|not)\b",
    r"\b(?:imagine|neither|whether|guess\w*|try|e\.? ?g|hypothetical\w*|assum\w*|absolute|abs)\b",
    r"\b(?:initial|iterat)",
    r"\b(?:versus|vs|pretend\w*|claim\w*|wenn|falls|wäre|falsch\w*|faux|supon\w*|если|неверн\w*|agar|galat)\b",
    r"\bsi\b(?! (?:ott|ha|trov|calc|ric))",  # in Italian it opens a result
    r"如果|假[设設如]|错误|錯誤|もし|仮に|만약|যদি|ভুল|यदि|अगर|[❌✗✘?？]",
)
"""A supposition, a mistake or a question."""
LINK = _any_of(r"[:：=≈]|is|are|est|sont|es|son|é|são|è|ist|sind|adalah|hai|hain|равн\w+|.*[是为為は]")
"""What joins the words before a value to it."""
STEP = _any_of(r"step|pass?o|étape|schritt|шаг|langkah")
"""A number after it counts steps, and no component."""
NEW_TASK = _any_of(
    r"e[xj]emp[li]o?e?|example|e[xj]erc[ií]\w+|problema?|question|beispiel|aufgabe|пример|задача|contoh",
    r"例.?|练习|习题|예제",
)
LOADS_DATA = _any_of(r"read_\w+|read|load_?\w*|fetch_\w+|make_\w+|random|randn?|rnorm|iris|datasets?_\w+")
"""In code."""

# What tells one quantity from its neighbour.
_SEVERAL = r"\w* (?:two|three|four|five|six|seven|ten|few|k|dos|dois|duas|deux|due|zwei|[2-9])\b"
ORDINALS = (
    _any_of(
        rf"(?:\bfirst\b(?! ?,| we)|\b1st|\bprim(?:er|eir|[oa]\b)|\bpremi[eè]r|\berste|перв)(?!{_SEVERAL})",
        r"pertama|第[一1]|첫|प्रथम|पहल|প্রথম",
    ),
    _any_of(r"\bsecond|\b2nd|\bsegund|\bdeuxi|\bzweite|втор|kedua|第[二2]", r"두 ?번째|द्वितीय|दूसर|দ্বিতীয়"),
    _any_of(
        r"\bthird|\b3rd|\bterce[ri]|\bterz|\btroisi|\bdritte|трет|ketiga|第[三3]", r"세 ?번째|तृतीय|तीसर|তৃতীয়"
    ),
)
LARGEST = _any_of(
    r"largest|biggest|highest|greatest|dominant|leading|(?:\b|_)max(?:imum|imal)?\b",
    r"\bmaior\b|plus grande|größte|наибольш|terbesar|最大",
)
SMALLEST = _any_of(
    r"smallest|lowest|(?:\b|_)min(?:imum|imal)?\b", r"\bmenor\b|plus petite|kleinste|наименьш|terkecil|最小"
)
COMPONENT = _any_of(r"[ck]omp[ou][ns][eaé]n|\bpcs?\b|компонент|主成[分份]|주성분")
NUMBERED_COMPONENT = _any_of(r"\b(?:pc|cp|comp|dim|(?:principal )?components?)[ ._]{0,3}(\d{1,3})\b")
SAMPLE = _any_of(r"\b(?:point|sample|observation|row|punto|ponto)\b|样本")
CUMULATIVE = _any_of(r"[ck]umul|累[计積积]|누적|накопл")
LOSS = _any_of(r"\blos[et]|\bloss\b|\berror|discard|residual|p[eé]rd|verlust|потер|损失|誤差|误差")
UNIT = _any_of(r"\b(?:unit|normali[sz]ed)\b[^=:]{0,30}(?:[=:]|\bis|\bare)? ?$|单位|單位")
SIDES = {"left": _any_of(r"\bleft.singular|左奇[异異]"), "direction": _any_of(r"\bright.singular|右奇[异異]")}
INVERSE = _any_of(r"\binver[st]|обратн|逆")
ROOT = _any_of(r"root|sqrt|squar|√|ra[ií]z|racine|wurzel|корен|平方")
DENIAL = _any_of(r"(?:\bnot|\bnicht|\bpas|\bне|不是|≠|(?<!= )[<>]|!=) ?$")
"""What stands just before a value that is said to be something else."""
PLAIN_SUBJECT = _any_of(
    r"(?:^|\b(?:so|and|thus|hence|therefore|while) |, )"
    r"(?:the (?:variance|eigenvalue|direction|scores) (?:of|on|along) )?"
    r"(?:the (?:first|second|third) (?:principal )?component|pc ?_?[1-9]"
    r"|the (?:(?:second |third )?largest|smallest) (?:eigenvalue|singular value)) "
    r"(?:is|are|explains|accounts for|captures|has (?:a )?variance(?: of)?)"
    r"(?: about| approximately| roughly| only| :)?$"
)
"""A sentence that leaves no doubt about which component its value belongs to."""
FOR = _any_of(r"(?i)\b(?:for|when|with|para|pour|per|für|voor|untuk|для|при)\b|对于|對於|当|當")
"""What sets out to find the eigenvector of one eigenvalue."""
