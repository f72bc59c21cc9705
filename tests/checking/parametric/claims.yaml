# Model-labelled. A claim is exact unless its comment says otherwise.
title: A correlation
let: {r: real}
given: {covariance: [[1, r], [r, 1]]}
claims:
  - λ_1 = 1 + |r|
  - λ_2 ≥ 0
  - λ_2 > 0  # wrong
  - EVR_1 ≥ 50%
  - EVR_1 = (1 + r)/2  # wrong
  - det(C) ≤ 1
  - v_1 ∝ (1, 1)  # wrong
  - V^T V = I
  - C = V Lambda V^T
---
title: A general matrix
let: {a: real, b: nonzero, c: real, w: unit(2), s: "sqrt((a - c)^2 + 4b^2)"}
given: {matrix: [[a, b], [b, c]]}
claims:
  - eigenvalues = (a + c)/2 ± s/2
  - λ_1 > λ_2
  - v_1 ∝ (b, λ_1 - a)
  - v_1 ∝ (λ_1 - c, b)
  - v_2 ∝ (2b, c - a - s)
  - v_2 ∝ (2b, a - c - s)  # wrong
  - v_1 = (λ_1 - c, b)/sqrt(b^2 + (λ_1 - c)^2)
  - λ_1 > a
  - λ_2 < c
  - λ_1 ≥ |b|  # wrong
  - λ_1 - λ_2 ≥ 2|b|
  - λ_1^2 + λ_2^2 = a^2 + 2b^2 + c^2
  - w^T C w ≤ λ_1
  - w^T C w < λ_1  # wrong
  - pca_slope = (λ_1 - a)/b
  - C^2 - trace(C) C + det(C) I = 0
---
title: Rank one
let: {a: positive, b: positive}
given: {covariance: [[a^2, ab], [ab, b^2]]}
claims:
  - eigenvalues = (a^2 + b^2, 0)
  - v_1 = -(a, b)/sqrt(a^2 + b^2)
  - loading_1 = (a, b)  # wrong
  - loading_1 = (-a, -b)
  - rank(C) = 1
  - EVR_1 = 100%
---
title: A chain of three
let: {a: real, b: positive}
given: {matrix: [[a, b, 0], [b, a, b], [0, b, a]]}
claims:
  - eigenvalues = (a + √2 b, a, a - √2 b)
  - v_1 = (1, √2, 1)/2
  - v_2 ≈ (0.707, 0, -0.707)  # rounded
  - v_3 = (1, √2, 1)/2  # wrong
  - det(C) = a(a^2 - 2b^2)
  - λ_3 > 0  # wrong
---
title: Four with one correlation
let: {ρ: real}
assume: [0 < ρ < 1]
given: {covariance: [[1, ρ, ρ, ρ], [ρ, 1, ρ, ρ], [ρ, ρ, 1, ρ], [ρ, ρ, ρ, 1]]}
claims:
  - λ_1 = 1 + 3ρ
  - v_2 = (1, -1, 0, 0)/√2
  - v_3 = (1, 0, -1, 0)/√2  # wrong
  - v_3 = (1, 1, -2, 0)/√6
  - v_4 = (1, 1, 1, -3)/√12
  - charpoly = (λ - 1 - 3ρ)(λ - 1 + ρ)^3
  - charpoly = (λ - 1 - 3ρ)(λ - 1 - ρ)^3  # wrong
  - EVR_1 > 1/4
  - EVR_1 < 0.999999  # wrong
---
title: No closed form
let: {a: real, b: real}
given: {matrix: [[a, 1, 0], [1, b, 2], [0, 2, 1]]}
claims:
  - λ_1 + λ_2 + λ_3 = a + b + 1
  - λ_1 λ_2 λ_3 = ab - 4a - 1
  - λ_1 λ_2 λ_3 = ab - 4a + 1  # wrong
  - λ_1 ≥ λ_2
  - C v_1 = λ_1 v_1
  - λ_1 = a  # wrong
  - λ_1 ≥ a  # undecided
---
title: Data
let: {t: positive, m: real}
given: {data: [[m + t, 0], [m - t, 0], [m, 1], [m, -1]]}
claims:
  - mean = (m, 0)
  - C = diag((t^2/2, 1/2))  # wrong
  - λ_1 = 2t^2/3  # wrong
  - λ_1 = (t^2 + 1 + |t^2 - 1|)/3
  - σ_1 σ_2 = 2t
  - Xc = U Sigma V^T
---
title: Standardized data
let: {t: real}
given: {data: [[1, t], [0, 1], [-1, -t - 1]], standardize: true}
claims:
  - C[1, 2] = (2t + 1)/(2 sqrt(t^2 + t + 1))
  - trace(C) = 2
  - λ_1 < 2
  - λ_1 > 1  # wrong
  - λ_1 = 1 + |C[1, 2]|
---
title: Symbols beside numbers
let: {w: unit(d), x: vector(d), k: real, λ: real}
given: {matrix: [[4, 1, 0], [1, 2, 1], [0, 1, 1]]}
claims:
  - w^T C w ≤ λ_1
  - w^T C w ≥ λ_3
  - w^T C w ≥ λ_2  # wrong
  - w^T C w ≤ 4.46  # wrong
  - w^T C w ≤ 4.47
  - x^T C x ≥ 0
  - norm(V^T x) = norm(x)
  - grad(x^T C x, x) = 2Cx
  - grad(w^T C w - λ(w^T w - 1), w) = 2Cw - 2λw
  - grad(w^T w, w) = 0  # wrong
  - charpoly = det(C - λI)
  - charpoly = λ^3 - 7λ^2  # wrong
  - lambda_max(C + kI) = λ_1 + k
---
title: No given
let: {a: real, b: real, c: real, d: real}
claims:
  - det([[a, b], [c, d]]) = ad - bc
  - eig([[a, b], [b, a]]) = a ± |b|
  - eig([[a, b], [b, a]]) = a ± b  # wrong
  - grad(a^2 b + a, a) = 2ab + 1
  - grad(sqrt(a^2 + 1), a) = a/sqrt(a^2 + 1)
  - a^2 + b^2 ≥ 2ab
  - a^2 + b^2 + c^2 ≥ ab + bc + ca
  - (a^2 + b^2)(c^2 + d^2) ≥ (ac + bd)^2
  - sqrt(a^2) = a  # wrong
  - a/a = 1  # undecided
  - sqrt(a)^2 = a  # undecided
  - (a^2 - 2)^2 > 0  # wrong
  - (7a - 100)^2 + (b - 31)^2 > 0  # wrong
  - a^4 b^2 + a^2 b^4 + 1 ≥ 3a^2 b^2
---
title: Assumptions that work together
let: {a: positive, b: real, c: positive}
assume: [b^2 ≤ ac]
given: {matrix: [[a, b], [b, c]]}
claims:
  - psd(C)
  - λ_2 ≥ 0
  - λ_2 > 0  # wrong
  - λ_1 ≤ a + c
  - 2|b| ≤ a + c
  - EVR_1 + EVR_2 = 1
---
title: A rotation
let: {c: real, s: real}
assume: [c^2 + s^2 = 1]
given: {covariance: [[4c^2 + s^2, 3cs], [3cs, 4s^2 + c^2]]}
claims:
  - eigenvalues = (4, 1)
  - v_1 = (c, s)
  - v_2 = (-s, c)
  - v_2 ∝ (s, c)  # wrong
---
title: Given eigenvalues
let: {p: positive, q: positive}
assume: [p > q]
given: {eigenvalues: [q, p, q]}
claims:
  - EVR_1 = p/(p + 2q)
  - EVR_1 > 1/3
  - components(1/3) = 1
  - components(1/2) = 1  # wrong
---
title: Noise on a numeric matrix
let: {s: positive, k: positive}
given: {covariance: [[4k + s, k, 0], [k, 2k + s, k], [0, k, k + s]]}
claims:
  - λ_1 = s + k lambda_max([[4, 1, 0], [1, 2, 1], [0, 1, 1]])
  - λ_3 > s
  - λ_1 > 5k  # wrong
---
title: Surds alone
given: {matrix: [[1, √2, 0], [√2, 1, √2], [0, √2, 1]]}
claims:
  - eigenvalues = (3, 1, -1)
  - v_1 = (1, √2, 1)/2
---
title: Data with surds
given: {data: [[√3, 1], [-√3, -1], [0, 0]]}
claims:
  - eigenvalues = (4, 0)
  - v_1 = (1, √3)/2  # wrong
---
title: Matrices as symbols
let: {Q: orthogonal(2), P: psd(2), A: symmetric(2)}
given: {covariance: [[5, 2], [2, 2]]}
claims:
  - trace(Q^T C Q) = 7
  - det(Q)^2 = 1
  - det(Q) = 1  # wrong
  - trace(P) ≥ 0
  - AC = CA  # wrong
---
title: A stationary direction
let: {w: unit(2), λ: real}
assume: ["grad(w^T C w - λ (w^T w - 1), w) = 0"]
given: {covariance: [[5, 2], [2, 2]]}
claims:
  - w^T C w = λ
  - charpoly = 0
  - λ = 6  # wrong
---
title: A slip that is carried
let: {a: positive, b: positive}
given: {matrix: [[a, b], [b, a]]}
claims:
  - C = [[a, 2b], [2b, a]]  # wrong
  - λ_1 = a + 2b  # carried
  - b v_1 ≈ b (0.71, 0.71)  # rounded
  - b v_1 ≈ b (0.72, 0.71)  # wrong
---
title: Every entry of the data
let: {a: real, b: real, c: real, e: real, f: real, g: real}
given: {data: [[a, b], [c, e], [f, g]]}
claims:
  - λ_1 + λ_2 = trace(C)
  - X^T X = Xc^T Xc + 3 mean mean^T
  - C = X^T X/2  # wrong
---
title: A search that must stop
let: {a: real, b: real}
given: {matrix: [[b, 1], [1, 2a]]}
claims:
  - sqrt(a^2 + b^2) ≤ 2 + ‖C‖_2  # undecided
---
title: Cases that end on curves
let: {a: real, b: real}
given: {matrix: [[a + b, 1], [1, a]]}
claims:
  - λ_1 ≤ sqrt(a^2 + b^2) + ‖C‖_2
  - λ_1 < sqrt(a^2 + b^2) + ‖C‖_2  # wrong
---
title: A counterexample that no sample gives
let: {a: real, b: real}
given: {matrix: [[ab, -1], [-1, -1]]}
claims:
  - λ_1 ≠ a + sqrt(a^2 + b^2)  # wrong
---
title: An assumption chooses a sign for good
let: {a: real, b: positive}
assume: ["v_1[1] > 0"]
given: {matrix: [[a, b], [b, a]]}
claims:
  - v_1 = -(1, 1)/√2  # wrong
  - v_1[1] = -1/√2  # wrong
  - v_1 = (1, 1)/√2
---
title: A named direction keeps its sign
let: {w: unit(2)}
assume: [w = v_1]
given: {matrix: [[2, 1], [1, 2]]}
claims:
  - w = -v_1  # wrong
  - w^T v_1 = 1
---
title: Tied signs are settled by a claim that agrees with them
let: {a: real, b: positive}
given: {matrix: [[a, b], [b, a]]}
claims:
  - det(V) = -1
  - v_1 = (1, 1)/√2
  - v_2 = (-1, 1)/√2  # wrong
  - v_2 = (1, -1)/√2
---
title: An assumed root of the polynomial
let: {a: real, λ: real}
assume: [charpoly = 0]
given: {matrix: [[a, 1], [1, a]]}
claims:
  - (λ - a)^2 = 1
  - charpoly = 0
  - λ = a + 1  # wrong
---
title: A gradient leaves the sphere
let: {w: unit(2)}
given: {matrix: [[2, 1], [1, 2]]}
claims:
  - grad(w^T w - 1, w) = 2w
  - grad(abs(w^T w - 1), w) = 2w  # undecided
---
title: Cut digits are no assumption
let: {a: real}
assume: [a = 0.33…]
claims:
  - a = 33/100  # undecided
---
title: An undecided line beside an assumption about a size
let: {X: "matrix(n, d)", a: real}
assume: [n > 1]
claims:
  - a/a = 1  # undecided
  - n ≥ 2
---
title: An undecided line beside the root of a matrix
let: {A: psd(2), B: psd(2), a: real}
assume: [sqrt(A) = B]
claims:
  - a/a = 1  # undecided
  - B^2 = A
---
title: Rounded entries of a symbol
let: {x: vector(2)}
assume: ["x = (3, 4)^T"]
claims:
  - x/7 = (0.43, 0.57)  # rounded
  - x/7 = (0.43, 0.58)  # wrong
---
title: A correlation of either sign
let: {r: real}
assume: [r > -1, r < 0]
given:
  covariance: [[1, r], [r, 1]]
claims:
  - eigenvalues = (1 - r, 1 + r)
  - v_1 = (-1, 1)/√2
  - EVR_1 = (1 - r)/2
  - det(C) > 0
  - v_2 ∝ (1, -1)  # wrong
  - loading_1 = sqrt((1 - r)/2) (1, -1)  # wrong
---
title: Rank one
let: {a: positive, b: positive}
given:
  covariance: [[a^2, a b], [a b, b^2]]
claims:
  - eigenvalues = (a^2 + b^2, 0)
  - v_1 = (a, b)/sqrt(a^2 + b^2)
  - pca_slope = b/a
  - v_2 ∝ (b, a)  # wrong
  - components(90%) = 1
  - variance((1, 1)) = (a + b)^2  # wrong
---
title: Tridiagonal
let: {a: real, b: positive}
given:
  matrix: [[a, b, 0], [b, a, b], [0, b, a]]
claims:
  - eigenvalues = (a + √2 b, a, a - √2 b)
  - v_1 = (1, √2, 1)/2
  - v_2 ∝ (1, 0, -1)
  - charpoly = (a - λ)((a - λ)^2 - 2b^2)
  - v_3 = (1, √2, -1)/2  # wrong
  - λ_3 > 0  # wrong
---
title: Two blocks
let: {s: positive, t: positive}
assume: [t < s]
given:
  covariance: [[3s, s, 0, 0], [s, 3s, 0, 0], [0, 0, s, t], [0, 0, t, s]]
claims:
  - eigenvalues = (4s, 2s, s + t, s - t)
  - v_3 = (0, 0, 1, 1)/√2
  - cumEVR_2 = 75%
  - loss(2) = 2s
  - EVR_3 > 1/4  # wrong
---
title: A rectangle of points
let: {p: positive, q: positive, c: real}
assume: [p > q]
given:
  data: [[c + p, q], [c + p, -q], [c - p, q], [c - p, -q]]
claims:
  - mean = (c, 0)
  - C = diag(4p^2/3, 4q^2/3)
  - sigma_1 = 2p
  - z_1 = (p, p, -p, -p)
  - u_2 = (1, -1, 1, -1)/2
  - reconstruct((c + p, q), 1) = (p, 0)  # wrong
  - λ_2 = q^2  # wrong
---
title: Points on a line of any slope
let: {m: real}
given:
  data: [[1, m], [2, 2m], [3, 3m]]
claims:
  - λ_1 = 1 + m^2
  - v_1 ∝ (1, m)
  - ols_slope = m
  - std = (1, m)  # wrong
---
title: Surds in three dimensions
given:
  covariance: [[3, √2, 0], [√2, 2, 0], [0, 0, √5]]
claims:
  - eigenvalues = (4, √5, 1)
  - v_1 = (√2, 1, 0)/√3
  - EVR_1 ≈ 0.553  # rounded
  - v_3 ∝ (1, √2, 0)  # wrong
---
title: A diagonal in no known order
let: {a: positive, b: positive}
given:
  covariance: [[a, 0], [0, b]]
claims:
  - λ_1 - λ_2 = abs(a - b)
  - v_1 ∝ (1, 0)  # wrong
---
title: Rounded coefficients
let: {s: positive, t: nonzero}
given: {covariance: [[2 s t^2, s t^2], [s t^2, s t^2]]}
claims:
  - λ_1 = 2.62 s t^2  # rounded
  - eigenvalues ≈ (2.618 s t^2, 0.38 s t^2)  # rounded
  - -λ_2 = -0.38 s t^2  # rounded
  - λ_1 > 2.62 s t^2  # wrong
  - λ_1 = 2.63 s t^2  # wrong
  - λ_1 = 2.62 s t  # wrong
  - λ_1 < 2.62 s t^2
  - tr(C)/2 = 1.5 s t^2
  - charpoly = λ^2 - 3.0 s t^2 λ + s^2 t^4
  - C = 0.5 s t^2 [[4, 2], [2, 2]]
