"""A reading for a document that has no markup: propose with floats, then let the exact checker judge.

1. `printed/` collects every value that the text prints, a *sighting*, with the name or the words before it.
2. Each table is a possible given (`inputs`). Under each convention, floats give its quantities (`analysis`,
   `pool`). The readings that explain most of the digits that follow are adopted (`weighing`, `adoption`).
3. One walk ties each value to a quantity (`ties`): by agreeing with it (`fits`), or as a slip, by its name,
   by the author's `habits` or by its `likeness` (`suspicion`). What rounding explains is excused (`doubts`).
   A value does not pass where its words (`subjects`) or its formula (`own_formulas`) speak of something else.
4. Tied values become ordinary claims of an ordinary problem (`spelling`, `inferred`). The rest is listed as
   unread (`leftovers`). Lines between symbols go to `derived/`.

All `evidence` is counted in bits. In "Let S = [[5, 2], [2, 2]]. Then λ₁ = 6 and λ₂ = 2", the 6 supports S
as the given. The 2 is tied to the second eigenvalue by its name, and the checker refutes `λ_2 = 2`.
"""
