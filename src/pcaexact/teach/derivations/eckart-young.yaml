title: eckart-young
about: eckart-young.about-1
let:
  U: orthonormal(n, r)
  V: orthonormal(d, r)
  u_i: column(U, i)
  v_i: column(V, i)
  σ_i: positive for i in 1..r
  X: \sum_{i=1}^{r} σ_i u_i v_i^T
  '\hat{X}': \sum_{i=1}^{k} σ_i u_i v_i^T
  W: orthonormal(d, k)
  B: matrix(n, k)
  h_i: \|W^T v_i\|^2 for i in 1..r
assume:
  - k < r
  - σ_1 ≥ \dots ≥ σ_r
claims:
  - claim: \|X - \hat{X}\|_F^2 = σ_{k+1}^2 + \dots + σ_r^2
    because: eckart-young.error
  - claim: \|X - B W^T\|_F^2 = \|X\|_F^2 - \|X W\|_F^2 + \|X W - B\|_F^2
    because: eckart-young.rival
  - claim: 0 ≤ h_i ≤ 1
    because: eckart-young.each
  - claim: h_1 + \dots + h_r ≤ k
    because: eckart-young.all
  - claim: \|X W\|_F^2 = \sum_{i=1}^{r} σ_i^2 h_i ≤ σ_1^2 + \dots + σ_k^2
    because: eckart-young.kept
  - claim: \|X - B W^T\|_F^2 ≥ \|X\|_F^2 - \|X W\|_F^2 ≥ σ_{k+1}^2 + \dots + σ_r^2 = \|X - \hat{X}\|_F^2
    because: eckart-young.bound
