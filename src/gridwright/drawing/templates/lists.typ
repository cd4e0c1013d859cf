// What stands around a board: strips of letters or boxes, and the lists of clues and words.

#import "type.typ": *
#import "lines.typ": line-items

#let _alphabet(strip, sheet, width) = {
  let side = calc.max(1.45 * least, 3.5mm, calc.min(8.5mm, 0.055 * width + 1mm, width / (strip.letters.len() * 1.2)))
  let chip(letter) = box(width: side, height: side, radius: side, stroke: 0.75pt, align(
    center + horizon,
    text(sized(0.52 * side), weight: "bold", slashed-zero: sheet.slashed, letter),
  ))
  set par(leading: 0.2 * side)
  set text(dir: direction(sheet.rtl))
  block(width: 100%, spacing: 0pt, align(center, strip.letters.map(chip).join(h(0.15 * side, weak: true) + sym.zws)))
}

#let _boxes(strip, sheet, width) = {
  // A table has a row for each of its parts.
  let spans = strip.words.map(word => word.len() + 0.6)
  let total = if strip.secret { spans.sum() } else { calc.max(..spans) }
  let alone = sheet.boards.len() == 0 and not sheet.sections.any(section => section.type == "lines")
  let side = if alone { 13mm } else { calc.max(1.4 * least, 5mm, calc.min(10mm, 0.075 * width, calc.max(if strip.secret { 6.5mm } else { 0mm }, width / total))) }
  let small = sized(if alone or (sheet.boards.len() == 0 and not strip.secret) { 10pt } else { 7.5pt })
  let blank(it) = box(
    width: if it.boxed { side } else { 0.5 * side },
    height: side,
    ..if it.boxed { (stroke: 0.75pt, fill: if strip.secret { shade }) },
    {
      place(center + horizon, text(sized(0.55 * side), weight: "bold", slashed-zero: sheet.slashed, it.letter))
      if it.order != "" { place(top + center, dy: side + 3pt, text(small, it.order)) }
    },
  )
  let numbered = strip.words.flatten().any(it => it.order != "")
  let word(blanks) = blanks.chunks(int(width / side)).map(part => box(
    inset: (bottom: if numbered { 1.2 * small } else { 0pt }),
    stack(dir: direction(sheet.rtl), ..part.map(blank)),
  ))
  set text(dir: direction(sheet.rtl))
  set par(leading: if alone { 0.7 } else { 0.3 } * side)
  block(width: 100%, spacing: 0pt, inset: (top: if alone { 4 * space } else { 0pt }), align(
    center,
    strip.words.map(word).flatten().join(if strip.secret { h(0.55 * side, weak: true) + sym.zws } else { linebreak() }),
  ))
}

#let strip(data, sheet, width) = (alphabet: _alphabet, boxes: _boxes).at(data.type)(data, sheet, width)

#let _heading(section) = if section.heading != "" { block(
  width: 100%, stroke: (bottom: 0.75pt), inset: (bottom: 0.45em), above: 0pt, below: 0.7em, sticky: true,
  text(1.05em, weight: "bold", section.heading),
) }

#let _clue(item) = block(spacing: 0pt, inset: (bottom: 0.7em), breakable: false, grid(
  columns: (if item.label.len() > 2 { 1.9em } else { 1.3em }, 1fr),
  column-gutter: 0.55em,
  align(end, text(weight: "bold", item.label)), own(item),
))

// Columns of about equal height.
#let _balanced(items, count, width) = {
  if count == 1 { return items.join() }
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

// Words that `flow` over pages fill one page's columns before the next, so that each page is in order.
#let _words(section, width, flow) = {
  let gutter = calc.min(space, 0.04 * width)
  let widest = calc.max(..section.items.map(item => measure(item.text).width))
  let count = calc.clamp(int((width + gutter) / (widest + gutter)), 1, if section.items.first().heading { 8 } else { 6 })
  let columns = section.items.chunks(calc.ceil(section.items.len() / count))
  let word(item) = block(spacing: 0pt, inset: (bottom: 0.75em), own(item))
  if section.items.any(item => item.heading) {
    // A heading is joined to its first word, so that it never ends a column.
    let title(item) = block(spacing: 0pt, inset: (bottom: 0.6em), text(weight: "bold", item.text))
    let items = section.items.enumerate().filter(((_, item)) => not item.heading).map(((index, item)) => {
      let above = section.items.at(index - 1)
      block(spacing: 0pt, breakable: false, if above.heading { title(above) } + word(item))
    })
    return if flow { std.columns(count, gutter: space, items.join()) } else { _balanced(items, calc.max(1, count - 1), width) }
  }
  if flow { return std.columns(count, gutter: gutter, section.items.map(word).join()) }
  grid(columns: (1fr,) * calc.max(columns.len(), calc.min(count, 3, section.items.len())), column-gutter: gutter, ..columns.map(column => column.map(word).join()))
}

// Less than the lists can possibly take. Measuring long ones at every size would cost hundreds of megabytes.
#let least-height(sheet, width, size) = {
  let items = sheet.sections.filter(section => section.type == "clues").map(section => section.items).flatten()
  let lines = items.map(item => calc.max(0.25, (2 + 0.4 * item.text.clusters().len()) * size / width))
  lines.sum(default: 0) * 1.2 * size
}

// Lists of clues stand side by side where there is room; `split` gives each of them two columns.
#let lists(sheet, width, size, split, flow: false) = {
  set text(size, dir: direction(sheet.rtl))
  set par(leading: 0.5em)
  let clued = sheet.sections.filter(section => section.type == "clues")
  let share = (width + space) / calc.max(1, clued.len()) - space
  let parts = sheet.sections.filter(section => section.type != "clues").map(section => context {
    if section.type == "words" { return _heading(section) + _words(section, width, flow) }
    let (items, count) = line-items(section, sheet, width, size)
    if flow { columns(count, gutter: space, items.join()) } else { _balanced(items, count, width) }
  })
  if clued.len() > 0 {
    let clues(section) = {
      let two = not flow and (split or (clued.len() == 1 and section.items.len() > 7)) and share > 20 * size
      context _balanced(section.items.map(_clue), if two { 2 } else { 1 }, share)
    }
    // As a grid's header, the headings come again on each page.
    let table(sections) = grid(
      columns: (1fr,) * sections.len(), column-gutter: space, row-gutter: 0.7em,
      grid.header(..sections.map(_heading)), ..sections.map(clues),
    )
    parts = clued.chunks(if share < 11 * size { 1 } else { clued.len() }).map(table) + parts
  }
  for part in parts { block(width: 100%, above: 0pt, below: 0.6 * space, part) }
}
