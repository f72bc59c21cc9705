"""Derivations as books print them: families, sums, moments, optima and implications, at every size.

An index enters a term as an axis. A family of vectors is the columns of one matrix, a family of numbers is a
diagonal, and a random vector has one column for each of its equally likely outcomes.

    ∑_{j ≤ k} λ_j u_j      with λ_j: real and u_j: vector(d), for j in 1..d
    OVER((e_jᵀ Λ e_j) U e_j, 1 ≤ j ≤ k)

`heads.py` reads what `let` declares, `families.py` stores it, `indexed_terms.py` makes terms, and
`statements.py` turns a line into what must hold, for which indices and under which hypotheses.
"""
