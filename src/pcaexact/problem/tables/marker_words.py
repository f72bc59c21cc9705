"""The words by which tables, in many languages, mark what is not data."""

import re
import unicodedata


def words_of(text: str) -> list[str]:
    """`StudentID` and `Écart-type` as `student id` and `ecart type`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:200])
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", spaced).casefold())
    return re.findall(r"[^\s_.,:;=*/'’()\[\]-]+", plain)


def _set(text: str) -> frozenset[str]:
    return frozenset(word for written in text.split() for word in words_of(written))


IDENTIFIERS = _set(
    "id ids uid identifier identifiant identificador identificativo kennung kennnummer matricule matrícula "
    "matricola matrikel matrikelnummer matrikelnr zip zipcode postcode plz fips isbn ssn "
    "编号 学号 學號 学籍番号 학번 идентификатор আইডি आईडी"
)
COUNTERS = _set(
    "no n° nr nro num number nummer numéro número № # index idx indice índice row rowid rownames rowname "
    "line zeile ligne fila serial seq sl sr sn sno slno srno lfd lp stt roll code código key "
    "序号 番号 번호 номер ক্রমিক রোল क्रमांक"
)
SAMPLES = _set(
    "sample item subject subj participant respondent person individual "
    "student pupil patient customer client user employee specimen animal plot site station "
    "trial essai versuch ensayo probe proband schüler teilnehmer beobachtung échantillon individu élève "
    "étudiant sujet muestra individuo alumno estudiante sujeto paciente observación amostra aluno "
    "campione studente 样本 样品 試料 образец নমুনা नमूना"
)
"""What one row stands for."""
NUMBERED = _set("obs observation case record run ind phone")
"""What is often numbered, but may as well be counted."""
AXES = _set("wavelength wavelengths wavenumber wellenlänge λ nm frequency hz")
"""What a row of numbers across a table's top measures."""
HEADINGS = (IDENTIFIERS | SAMPLES | NUMBERED | AXES) | _set(
    "name names label class group type species country region state city team nom nombre nome naam pays país "
    "spectrum spectra year time"
)
"""What stands above a column of labels."""
DATES = _set("date datetime timestamp dob datum fecha season saison temporada stagione month 日期 日付 дата")
QUANTITIES = _set(
    "time second seconds minute minutes hour hours day days week weeks month months year years age dose "
    "temperature temp wavelength depth distance length height weight size score level count "
    "zeit tag tage jahr alter temps jour jours année âge tiempo tempo día días año edad idade"
)
"""What may be measured in steps of one."""
UNITS = _set(
    "% ‰ $ € £ usd eur gbp m cm mm km nm µm um in inch inches ft m2 cm2 km2 m3 cm3 ha g kg mg µg ug ng t lb "
    "lbs oz l ml dl µl s sec ms min h hr hours d days y yr years ° °c °f c f k deg mol mmol µmol ppm ppb "
    "pa hpa kpa mpa bar mmhg n kn j kj kcal cal w kw kwh v mv a ma hz khz db bpm rpm mph mpg hp pts count"
)
NOTES = _set(
    "source sources note notes footnote quelle anmerkung hinweis fuente fonte nota notas remarque bron "
    "źródło источник 注 资料来源 出典 সূত্র स्रोत"
)

STATISTICS = {
    word: statistic
    for statistic, text in {
        "sum": "total totals grandtotal subtotal sum all ∑ summe gesamt gesamtsumme insgesamt zwischensumme "
        "somme totaux suma soma totale somma totaal totalt summa razem ogółem celkem összesen yhteensä "
        "toplam jumlah tổng σύνολο итого всего сумма 合计 总计 合計 總計 합계 মোট कुल योग المجموع مجموع",
        "mean": "mean means average averages avg overall μ ø mittelwert mittel durchschnitt moyenne media "
        "promedio gemiddelde medel medelvärde gennemsnit gjennomsnitt keskiarvo średnia průměr átlag "
        "ortalama ratarata trungbình среднее 平均 平均值 平均値 均值 평균 গড় औसत माध्य المتوسط میانگین",
        "deviation": "sd std stdev stddev stdv standarddeviation stabw standardabweichung écarttype "
        "σ desvest desviación desviaciónestándar desviacióntípica desvio desviopadrão dp devst "
        "deviazionestandard standaardafwijking odchyleniestandardowe standartsapma "
        "стандартноеотклонение 标准差 標準偏差 표준편차",
        "variance": "var variance varianz varianza variância дисперсия 方差 分散 분산",
        "error": "se sem stderr standarderror standardfehler",
        "median": "median médiane mediana медиана 中位数 中央値",
        "minimum": "min minimum mínimo minimo минимум 最小值 最小値",
        "maximum": "max maximum máximo massimo максимум 最大值 最大値",
        "range": "range spannweite étendue rango",
        "count": "n count anzahl effectif",
    }.items()
    for word in _set(text)
}
"""The label of a row that sums up others, without its spaces → what it computes."""
NAMESAKES = _set(
    "all μ ø σ sd std dp var se sem min max máximo massimo range n count media mittel medel soma"
)
"""Labels that a sample may well have: Max is a pupil, and SD is South Dakota."""
