#let accent = rgb("2b66a6")
#let muted(body) = text(size: 0.9em, fill: luma(90), body)
#set page(paper: "a4", margin: (x: 24mm, y: 20mm), numbering: "1")
#set text(size: 11pt, hyphenate: false, ligatures: false)
#set par(spacing: 1.15em, leading: 0.75em)
#set math.mat(column-gap: 0.9em, row-gap: 0.3em)
#set table(stroke: none, inset: (x: 0.6em, y: 0.5em))
#show heading: set block(above: 1.5em, below: 0.9em)
#show heading.where(level: 1): set text(size: 13pt)
#show heading.where(level: 2): set text(size: 11pt)
#show math.equation.where(block: true): set align(left)
#show math.equation.where(block: true): set block(breakable: true)

// Short names for what is common in maths. A long document takes memory by the length of its source.
#let (Plus, Minus, Times) = ("+", "−", "⋅").map(sign => math.class("binary", symbol(sign)))
#let Neg = math.class("normal", symbol("−"))
#let (Open, Close) = (math.class("opening", symbol("(")), math.class("closing", symbol(")")))
#let Numbers = math.mat.with(delim: ("[", "]"), align: right)
#let Terms = math.mat.with(delim: ("[", "]"), align: center)

#let display-line(maths) = pad(left: 1.6em, maths)

#let beside(maths, reason) = display-line(block(width: 100%, { maths; place(horizon + right, muted(reason)) }))

// The reason stands beside the last line if there is room, and else under it.
#let beside-or-under(maths, last, reason) = display-line(layout(room => {
  let (width, height) = measure(last)
  if width + measure(muted(reason)).width + 2em.to-absolute() <= room.width {
    block(width: 100%, { maths; place(bottom + right, box(height: height, align(horizon, muted(reason)))) })
  } else {
    block(sticky: true, below: 0.7em, maths)
    align(right, muted(reason))
  }
}))

#let notice(label, body) = block(
  width: 100%, inset: (x: 1em, y: 0.8em), fill: accent.lighten(93%), stroke: (left: 2pt + accent),
  { block(sticky: true, below: 0.7em, text(fill: accent, strong(label))); body },
)

#let picture(source, words, caption) = block(width: 100%, breakable: false, layout(room => {
  let natural = measure(image(bytes(source), format: "svg"))
  let factor = calc.min(1, room.width / natural.width, 70mm / natural.height)
  align(center, {
    block(below: 0.6em, image(bytes(source), format: "svg", alt: words, width: natural.width * factor))
    muted(caption)
  })
}))

#let answer(lines) = block(breakable: false, width: 100%, height: lines * 2em, stroke: 0.5pt + luma(180), radius: 3pt)

// Shrinks the body until it and its one wide table fit the page.
#let one-page(body, wide) = layout(room => {
  let width = calc.max(room.width, measure(wide).width + 1pt)
  let height = measure(block(width: width, body)).height + 1pt
  let whole = block(width: width, height: height, body)
  place(scale(calc.min(1, room.width / width, room.height / height) * 100%, origin: top + left, whole))
})
