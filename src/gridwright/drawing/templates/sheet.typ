// One sheet: a heading, the rules, the boards, the secret's blanks and the lists, fitted to a given space.

#import "board.typ": boards, faint, largest-cell, shade

#let space = 6mm
#let largest = 19mm     // a cell
#let comfortable = 7.5mm  // the lists shrink before a cell gets smaller than this
#let smallest = 5mm     // and they move to the next page before it gets smaller than this

#let _direction(rtl) = if rtl { std.rtl } else { ltr }
#let _own(item) = text(dir: _direction(item.rtl), item.text)

#let _head(sheet) = block(width: 100%, spacing: 0pt, {
  let tag = if sheet.tag != "" {
    box(fill: black, inset: (x: 8pt, y: 5.5pt), radius: 2pt, text(9pt, white, weight: "bold", tracking: 0.9pt, upper(sheet.tag)))
  }
  let size = if sheet.title.text.clusters().len() > 34 { 17pt } else { 26pt }
  set text(dir: _direction(sheet.title.rtl))
  grid(columns: (1fr, auto), align: bottom, column-gutter: space, par(leading: 0.45em, text(size, weight: "bold", sheet.title.text)), tag)
  block(above: 9pt, below: 0pt, line(length: 100%, stroke: 1.5pt))
  if sheet.rules != "" { block(above: 10pt, below: 0pt, width: 100%, text(10.5pt, dir: ltr, sheet.rules)) }
  if sheet.note.text != "" { block(above: 10pt, below: 0pt, width: 100%, text(10.5pt, _own(sheet.note))) }
  if sheet.alphabet.len() > 0 {
    let side = calc.min(8.5mm, 160mm / (sheet.alphabet.len() * 1.15))
    let chip(letter) = box(width: side, height: side, radius: side, stroke: 0.75pt, align(
      center + horizon,
      text(0.52 * side, weight: "bold", letter),
    ))
    block(above: space, below: 0pt, width: 100%, align(center, stack(
      dir: _direction(sheet.rtl),
      spacing: 0.15 * side,
      ..sheet.alphabet.map(chip),
    )))
  }
})

#let _blanks(sheet, width) = {
  let total = sheet.blanks.map(word => word.len() + 0.6).sum()
  let side = calc.max(6.5mm, calc.min(10mm, width / total))
  let blank(it) = box(
    width: if it.boxed { side } else { 0.5 * side },
    height: side,
    ..if it.boxed { (stroke: 0.75pt, fill: shade) },
    {
      place(center + horizon, text(0.55 * side, weight: "bold", it.letter))
      if it.order != "" { place(top + center, dy: side + 3pt, text(7.5pt, it.order)) }
    },
  )
  let numbered = sheet.blanks.flatten().any(it => it.order != "")
  let word(blanks) = blanks.chunks(int(width / side)).map(part => box(
    inset: (bottom: if numbered { 9pt } else { 0pt }),
    stack(dir: _direction(sheet.rtl), ..part.map(blank)),
  ))
  set text(dir: _direction(sheet.rtl))
  set par(leading: 0.3 * side)
  block(width: 100%, spacing: 0pt, align(center, sheet.blanks.map(word).flatten().join(h(0.55 * side, weak: true) + sym.zws)))
}

#let _heading(section) = block(
  width: 100%, stroke: (bottom: 0.75pt), inset: (bottom: 0.45em), above: 0pt, below: 0.7em, sticky: true,
  text(1.05em, weight: "bold", section.heading),
)

#let _clue(item) = block(spacing: 0pt, inset: (bottom: 0.7em), breakable: false, grid(
  columns: (if item.label.len() > 2 { 1.9em } else { 1.3em }, 1fr),
  column-gutter: 0.55em,
  align(end, text(weight: "bold", item.label)), _own(item),
))

// Columns of about equal height.
#let _balanced(items, count, width) = {
  let column-width = (width - (count - 1) * space) / count
  let heights = items.map(item => measure(item, width: column-width).height)
  let columns = ((),) * count
  let (above, total) = (0pt, heights.sum())
  for (item, height) in items.zip(heights) {
    columns.at(calc.min(count - 1, int((above + 0.3 * height) / total * count))).push(item)
    above += height
  }
  grid(columns: (1fr,) * count, column-gutter: space, ..columns.map(column => column.join()))
}

#let _words(section, width) = {
  let widest = calc.max(..section.items.map(item => measure(item.text).width))
  let count = calc.clamp(int((width + space) / (widest + space)), 1, 6)
  let columns = section.items.chunks(calc.ceil(section.items.len() / count))
  let word(item) = block(spacing: 0pt, inset: (bottom: 0.75em), _own(item))
  grid(columns: (1fr,) * calc.max(columns.len(), calc.min(count, 3)), column-gutter: space, ..columns.map(column => column.map(word).join()))
}

// Lists of clues stand side by side; `split` gives each of them two columns.
#let _lists(sheet, width, size, split) = {
  set text(size, dir: _direction(sheet.rtl))
  set par(leading: 0.5em)
  let clued = sheet.sections.filter(section => section.clues)
  let share = (width + space) / calc.max(1, clued.len()) - space
  let parts = sheet.sections.filter(section => not section.clues).map(section => {
    _heading(section) + context _words(section, width)
  })
  if clued.len() > 0 {
    parts.insert(0, grid(columns: (1fr,) * clued.len(), column-gutter: space, ..clued.map(section => {
      let count = if split or (clued.len() == 1 and section.items.len() > 7) { 2 } else { 1 }
      _heading(section) + context _balanced(section.items.map(_clue), count, share)
    })))
  }
  for part in parts { block(width: 100%, above: 0pt, below: 0.6 * space, part) }
}

// `height` is none for a picture, which grows to suit.
#let sheet(sheet, width, height) = context {
  set text(lang: sheet.lang)
  let tall(part) = if part == none { 0pt } else { measure(part, width: width).height + space }
  let head = _head(sheet)
  let blanks = if sheet.blanks.len() > 0 { _blanks(sheet, width) }
  let room = if height == none { if sheet.sections.len() > 0 { 10000mm } else { 200mm } } else { height - tall(head) - tall(blanks) - 2pt }
  let most = if sheet.boards.len() > 1 { 10mm } else if sheet.sections.len() > 0 { 16mm } else { largest }
  let cell-with(lists) = largest-cell(sheet.boards, width, calc.max(1mm, room - tall(lists)), most)
  let alone = cell-with(none)
  let (lists, cell) = (none, alone)
  if sheet.sections.len() > 0 {
    for (size, split) in ((11pt, false), (10pt, false), (9pt, false), (9pt, true), (8pt, false), (8pt, true)) {
      let trial = _lists(sheet, width, size, split)
      if lists == none or cell-with(trial) > cell { (lists, cell) = (trial, cell-with(trial)) }
      if cell >= calc.min(alone, comfortable) { break }
    }
    if cell < calc.min(alone, smallest) { (lists, cell) = (_lists(sheet, width, 10.5pt, false), alone) }
  }
  if sheet.boards.len() > 1 and height != none { cell = calc.max(cell, calc.min(smallest, largest-cell(sheet.boards, width, 10000mm, most))) }
  head
  v(space, weak: true)
  boards(sheet.boards, cell, width, sheet.rtl)
  for part in (blanks, lists) {
    if part != none { v(space, weak: true) + part }
  }
}
