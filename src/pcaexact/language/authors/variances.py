"""`Var`, `Cov` and `Corr`. The covariance of two linear forms with the coefficients a and b is aᵀCb."""

from dataclasses import replace

from pcaexact.errors import InputError
from pcaexact.language.authors.linear_forms import Translate, Variables, formula
from pcaexact.notation.tree import Call, Index, Name, Node, names_in, substituted
from pcaexact.notation.vocabulary import Syntax

MOMENTS = dict.fromkeys(("Var", "var"), Syntax())
MOMENTS |= dict.fromkeys(("Cov", "cov", "Corr", "corr", "Cor", "cor"), Syntax(2, optional=1))
_HINT = "it takes variables such as `X_1`, components such as `Y_1`, or linear forms in them"


def moment(call: Call, variables: Variables, translate: Translate, *, x_is_first: bool) -> Node:
    """`X` is all the variables together, or with `x_is_first` the first of them."""
    given, is_correlation = variables.given, call.function.lower().startswith("cor")
    matrices = {} if x_is_first and "X" in variables.words else {"X": "covariance"}
    if given.center:  # C is then the covariance of what is analysed
        matrices |= {"Xc": "C"} if is_correlation else {"Xc": "C", "Z": "Lambda"}
    names = names_in(call) - {*variables.taken}
    # Z_1 is a standardized variable beside Y_1, or where there are no scores. Else it may be either.
    has_z = given.is_standardized and any(name.startswith("Z_") for name in names)
    z_is_variable = not given.has_data or any(name.startswith(("Y_", "PC_")) for name in names)
    matrices |= {"Z": "C"} if given.is_standardized and not given.has_data else {}
    matrices |= {"Y": "Lambda"} if call.function.lower() == "cov" and given.center and "Y" in names else {}
    match tuple(map(translate, call.arguments)):
        case (Name(table),) if table in matrices:
            return Name("correlation" if is_correlation else matrices[table], span=call.span)
    forms = [_coefficients(a, variables, translate, "xXZ" if has_z else "xX") for a in call.arguments]
    is_mixed = any(a in (Name("X"), Name("Y")) for a in call.arguments) and any("_" in name for name in names)
    is_doubtful = is_mixed or (has_z and not z_is_variable) or (given.standardize and not given.center)
    if not forms[0] or not forms[-1] or is_doubtful:
        raise InputError(f"it is not plain what `{call.function}` is taken of", span=call.span, hint=_HINT)
    pattern = formula("aᵀ M b / √((aᵀ M a)(bᵀ M b))" if is_correlation else "aᵀ M b", call)
    matrix = Name("C" if given.center else "covariance")
    return substituted(pattern, {"a": forms[0], "b": forms[-1], "M": matrix})


def _coefficients(node: Node, variables: Variables, translate: Translate, stems: str) -> Node | None:
    is_scaled = bool(variables.given.standardize)
    if form := variables.weights(node, translate, stems, is_scaled):
        return form
    for meaning in (node, translate(node)):  # the author may have a name of their own for the scores
        match meaning:
            case Index(Name(stem), (index,)) if variables.direction(Name(f"{stem}_1")):
                return replace(meaning, base=Name("v", span=node.span))
            case Index(Name(stem), (index,)) if variables.place(Name(f"{stem}_1")) is not None:
                return substituted(
                    formula("diag(std)[:, a]" if is_scaled else "I_d[:, a]", node), {"a": index}
                )
            case Name() if direction := variables.direction(meaning):
                return direction
    return None
