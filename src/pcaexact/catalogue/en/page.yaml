# The page that `practice` and `site` show.
name: PCA, exactly
screens: Screens
languages: Language
footer: Checked by pcaexact in exact arithmetic. What you type stays on this device.
example: Show an example
clear: Clear
undo: Undo
undo.replaced: What you had typed was replaced.

state.starting: The checker is starting. You can type already.
state.lifeless: This page needs JavaScript, and must be opened from a web host, not as a file.
state.busy: Working…
state.stopped: Stopped. Nothing that you typed is lost.
state.failed: The checker cannot be reached. Nothing that you typed is lost.
state.unsaved: This browser does not store your work, so a reload would lose it.
state.cancel: Cancel
state.retry: Try again
link.long: This problem is too long for the address, so a link to this page will not hold it.
trouble.input: 'This cannot be used yet:'
trouble.line: 'Have a look at line {line}:'
trouble.undecided: 'This could not be worked out:'
trouble.fault: 'Something went wrong in pcaexact, and it is not your mistake:'
trouble.long: the page takes at most {most} characters
trouble.binary: '`{name}` is not a text file'
signs: Signs to insert
sign.lambda: lambda
sign.sigma: sigma
sign.root: square root
sign.power: power
sign.subscript: subscript
sign.transpose: transpose
sign.about: is about
sign.proportional: is proportional to

verdict.exact: Right
verdict.rounded: Rightly rounded
verdict.carried: Carried
verdict.wrong: Slip
verdict.first: First slip
verdict.undecided: Undecided
verdict.unread: Not read
finding.mistake: A common mistake.
finding.also: Together with this one.
finding.or: Or this one.
finding.carried: This follows from the slips in lines {lines}.
finding.carried.one: This follows from the slip in line {lines}.
finding.rounding: This follows from earlier rounding (line {lines}). Work from more digits, and round only at the end.
finding.undecided: This could be neither proved nor refuted.
finding.why: Show what is right
finding.off: '{right}, not {printed}'
finding.more: More entries are off.
finding.true: The true value is {value}.
finding.counterexample: 'Here is a counterexample:'
reveal.next: Next step
reveal.all: Show all
reveal.none: Start again
reveal.count: '{shown} of {total}'

practise: Practise
practise.about: Work each part on paper, type your answer, and learn which mistake it was if it is not right.
practise.topic: Topic
practise.exercise: Exercise
practise.sheet: Your sheet
practise.question: Question {number}
practise.solved: '{count} solved'
practise.progress: '{right} of {total} right so far.'
practise.done: '**All {total} are right.** Well done.'
practise.another: Try another
practise.work: Check my working line by line
practise.name: Your name or number
practise.save: Save my answers
practise.unnamed: Type your name first, so that your teacher knows whose answers these are.
practise.secret: This page works the answers out on your device, so it cannot keep them secret. It is for practice, not for exams.
topic.covariance: PCA from a covariance matrix
topic.centring: Data far from the origin
topic.choosing-k: How many components?
topic.points-on-a-line: Points on a line
topic.projection: PCA by hand, with a projection
topic.regression: PCA against regression
topic.repeated: A repeated eigenvalue
topic.standardizing: PCA of standardized data
topic.svd: PCA through the SVD

answer.check: Check
answer.hint: Hint
answer.more: Next hint
answer.line: Type in one line
answer.grid: Type in a grid
answer.cell: Row {row}, column {column}
answer.blank: Give an answer first.
answer.unread: Not a whole value yet. Write it like `3/4`, `0.75`, `sqrt(2)` or `(1, 2)/√5`.
answer.by-hand: Your teacher marks this one. It is saved with your other answers.
mark.exact: Right
mark.wrong: Not yet
mark.carried: Carried
mark.undecided: Have another look
mark.why.wrong: Go over your arithmetic, or take a hint.
mark.follows: This follows correctly from your answer to {parts}. Put that right first.
mark.why.unworked: Work this out to a value.
mark.why.blank: This gives no value.
mark.why.flagged: This answer could not be judged.

nudge.mean: Take one column at a time. What is its average?
nudge.std: Start from each column's squared distances from its mean.
nudge.Xc: After centring, each column adds up to zero. What must you take away?
nudge.C: Each entry comes from a pair of columns. Prepare the columns as the question says, and mind the divisor.
nudge.charpoly: Put $λ$ into the diagonal, and multiply out the determinant.
nudge.eigenvalues: For which $λ$ is $det(C - λ I) = 0$? As a check, the eigenvalues add up to the trace.
nudge.v: Take the eigenvalue off the diagonal of $C$. Which vector is perpendicular to every row that is left? Give it length 1.
nudge.EVR: The total variance is the sum of all the eigenvalues. How much of it is this one?
nudge.cumEVR: Add up the eigenvalues from the largest down, and compare with their total.
nudge.components: Add the shares from the largest down, and stop as soon as you have enough.
nudge.loss: Which eigenvalues are left out?
nudge.score: A score is a position along a unit direction. From which point is it measured?
nudge.reconstruct: Walk along each direction by its score, and then undo what was done to the data.
nudge.sigma: The squares of the singular values are eigenvalues. Of which matrix?
nudge.u: Multiply the data by the direction. How long is the result?
nudge.pca_slope: A slope is rise over run, and the first direction has both.
nudge.ols_slope: Two entries of $C$ are enough, and no eigenvector is needed.
nudge.other: Write down the definition of what is asked. Which of its parts do you know already?

given.kind: The table is
given.data: data, a sample in each row
given.covariance: a covariance matrix
given.correlation: a correlation matrix
given.matrix: any symmetric matrix
given.eigenvalues: a list of eigenvalues
given.divisor: Divide by
given.table: Table
given.help: One row on each line, with commas or spaces between the numbers. You can paste from a spreadsheet.
given.centre: Centre the data
given.scale: Standardize
given.open: Open a CSV file
given.empty: type at least two rows of numbers, each on a line of its own

working: Show your working
working.about: Type your lines as you would on paper. Each one is checked as you go, and the first slip is marked.
working.problem: The problem
working.change: Change the problem
working.large: The table has {rows} rows and {columns} columns.
working.lines: Your lines
working.verdicts: Line by line
working.empty: Your lines will appear here, typeset and checked.
working.line: 'Line {line}:'
working.slip: The first slip is in line {line}.
working.unchecked: Nothing to check
working.long: at most {most} lines are checked
working.how: How to write
working.how.1: 'The usual names are known: `mean`, `Xc`, `C`, `λ_1` or `lambda_1`, `v_1`, `EVR_1`, `Z`.'
working.how.2: A vector is `(2, 1)/sqrt(5)`, and a matrix is `[[5, 2], [2, 2]]`. LaTeX works too.
working.how.3: 'After `λ = 6`, unknowns such as `x` and `y` are the entries of its eigenvector: `x = 2y`.'
working.how.4: A line that starts with `=` goes on from the one above. `M = C - 6I` makes a name of your own.
working.how.5: A line that starts with `#` is a note to yourself.

solve: Solve mine
solve.about: Paste or type your own data, and uncover the worked solution one step at a time.
solve.data: Your data
solve.solution: Worked solution
solve.route: Method
solve.eigen: eigenvalues of the covariance
solve.svd: singular value decomposition
solve.start: Show the first step
picture.heading: Move the points, turn the direction
picture.label: The points, the chosen direction and the first principal axis
picture.point: Point {number} at ({x}, {y})
picture.axes: 'Across: {across}. Up: {up}.'
picture.help: Drag a point, or reach it with Tab and use the arrow keys. The rings turn the solid line. The dashed line is the first principal axis.
picture.fixed: The rings turn the solid line. The dashed line is the first principal axis. So many points can be changed only in the table.
picture.scaled: The picture shows data in its own units. Untick Standardize to see it.
picture.angle: 'Direction: {angle}°'
picture.variance: The variance along it is about {variance}, or {share} of the total.
picture.best: Turn to the most variance
picture.uncentred: Without centring, $λ_1$ would be about {value}, and the first axis would turn by {turn}°.
picture.centred: With centring, $λ_1$ would be about {value}, and the first axis would turn by {turn}°.
picture.tied: The eigenvalues are equal, so every direction is as good as any other.

proofs: Proofs
proofs.about: Each line here is proved, and not just tried on numbers. Read a proof, rebuild it, or see what breaks without an assumption.
proofs.topic: Theorem
proofs.section: Part
proofs.task: What to do
proofs.read: Read
proofs.order: Put in order
proofs.gaps: Fill the gaps
proofs.slip: Find the slip
proofs.drop: Drop an assumption
proofs.unsuited: This proof does not lend itself to that kind of question. Choose another kind, or another proof.
drop.ask: Untick an assumption to do without it.
drop.none: This proof assumes nothing that could be dropped.
drop.count: '{proved} of the {total} lines are proved.'
drop.meaningless: 'Without the assumption, this line has no meaning:'
drop.verdict.exact: Proved
drop.verdict.wrong: 'False'
drop.verdict.unread: No meaning
drop.positive: '{name} is positive'
drop.nonzero: '{name} is not zero'
drop.unit: '{name} has length 1'
drop.psd: '{name} is semidefinite'
drop.diagonal: '{name} is diagonal'
drop.symmetric: '{name} is symmetric'
drop.orthogonal: '{name} is orthogonal'
drop.orthonormal: '{name} has orthonormal columns'

text: Check a text
text.about: 'Paste or open a chapter with a worked example. It needs no markup: its data are found, and its results are checked.'
text.label: Markdown, LaTeX or a notebook
text.check: Check the text
text.open: Open a file
text.report: What was found
text.empty: paste a text first, or open a file
text.kinds: the file's name must end in one of {suffixes}
text.nothing: No result could be tied to a table of data or a matrix, so nothing was checked.
text.reading: How the text was read
text.slips: 'Go to a slip:'
text.line: Line {line}
text.arithmetic: Its own arithmetic is right
text.hold: '{count} statements hold'
text.hold.one: 1 statement holds
text.unread: '{count} not checked'
text.example: |-
  # Two measurements

  Their covariance matrix is

  {matrix}

  Its eigenvalues are {lambda_1} and {lambda_2}.

  The first direction is {v_1}, and the second is {v_2}.

  So the first component explains 85.7% of the variance.
