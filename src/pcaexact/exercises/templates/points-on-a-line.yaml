# One component holds all the variance.
title: Points on a line
generate:
  given: data
  n: 4..6
  d: 2
  entries: -12..12
  spectrum: singular
  difficulty: medium     # or easy, hard
  style: open            # or choice, slip
ask: [mean, C, eigenvalues, v_1, z_1]
points: [1, 2, 2, 2, 1]
