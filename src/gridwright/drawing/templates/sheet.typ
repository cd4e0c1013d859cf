// One sheet: a heading, the boards with the strips around them, and the lists, fitted to a given space.

#import "type.typ": *
#import "board.typ": boards, largest-cell, least-cell
#import "lists.typ": least-height, lists, strip

#let largest = if large-print { 21mm } else { 19mm } // a cell
#let comfortable = 7.5mm // the lists shrink before a cell gets smaller than this
#let smallest = 5mm      // and they move to the next page before it gets smaller than this

#let head(sheet, size: 26pt) = block(width: 100%, spacing: 0pt, {
  let tag = if sheet.tag != "" {
    box(fill: black, inset: (x: 8pt, y: 5.5pt), radius: 2pt, text(9pt, white, weight: "bold", tracking: 0.9pt, upper(sheet.tag)))
  }
  let size = if sheet.title.text.clusters().len() > 34 { 0.65 * size } else { size }
  let paragraph(body) = block(above: 10pt, below: 0pt, width: 100%, text(10.5pt, body))
  if sheet.name-line != "" {
    block(below: 16pt, width: 100%, align(right, text(10.5pt, sheet.name-line) + h(6pt) + box(width: 70mm, stroke: (bottom: 0.75pt))))
  }
  set text(dir: direction(sheet.title.rtl))
  grid(columns: (1fr, auto), align: bottom, column-gutter: space, par(leading: 0.45em, text(size, weight: "bold", sheet.title.text)), tag)
  block(above: 9pt, below: 0pt, line(length: 100%, stroke: 1.5pt))
  if sheet.byline.text != "" { paragraph(text(faint, own(sheet.byline))) }
  if sheet.rules != "" { paragraph(text(dir: ltr, sheet.rules)) }
  if sheet.note.text != "" { paragraph(own(sheet.note)) }
})

// Sizes of type for the lists, and whether to split them, from the most to the least welcome.
#let _trials = ((11pt, false), (10pt, false), (9pt, false), (9pt, true), (8pt, false), (8pt, true)).map(
  ((size, split)) => (sized(size), split),
).dedup()

// Those with which the lists may fit that height, and always one.
#let _hopeful(sheet, width, height) = {
  let trials = _trials.filter(((size, _)) => least-height(sheet, width, size) < height)
  if trials.len() > 0 { trials } else { ((sized(9pt), false),) }
}

// The lists under the boards, and the largest cell that goes with them.
#let _below(sheet, width, room, most, gap) = {
  let alone = largest-cell(sheet.boards, width, calc.max(1mm, room), most)
  let best = (lists: none, cell: alone)
  for (size, split) in if sheet.sections.len() > 0 { _hopeful(sheet, width, room) } else { () } {
    let trial = lists(sheet, width, size, split)
    let cell = largest-cell(sheet.boards, width, calc.max(1mm, room - measure(trial, width: width).height - gap), most)
    if best.lists == none or cell > best.cell { best = (lists: trial, cell: cell) }
    if best.cell >= calc.min(alone, comfortable) { break }
  }
  best + (alone: alone)
}

// The same with the lists beside the boards, or none if they are too long for that.
#let _beside(sheet, width, room, most) = {
  for share in (0.34, 0.42, 0.5) {
    for (size, _) in _trials {
      let trial = lists(sheet, share * width, size, false)
      if measure(trial, width: share * width).height <= room {
        return (lists: trial, share: share, cell: largest-cell(sheet.boards, (1 - share) * width - space, room, most))
      }
    }
  }
}

// `height` is none for a picture, which grows to suit. A sheet that `shares` its page cannot run on to the next.
// One whose cells come out too small reports that.
#let sheet(sheet, head, width, height, shares: false, foot: none, smallest: smallest) = context {
  set text(lang: sheet.lang)
  let gap = if shares { 0.55 * space } else { space }
  let tall(part) = if part == none { 0pt } else { measure(part, width: width).height + gap }
  let stacked(..parts) = parts.pos().filter(part => part != none).join(v(gap, weak: true))
  let (above, below) = (sheet.above, sheet.below).map(strips => strips.map(data => strip(data, sheet, width)))
  if sheet.boards.len() == 0 {
    if not sheet.sections.any(section => section.type == "lines") { return stacked(head, ..below, lists(sheet, width, 13pt, false), foot) }
    let room = if height == none { 10000mm } else { height - (head, ..above, ..below, foot).map(tall).sum() - 2pt }
    let sizes = if height == none { (12pt,) } else { (15pt, 13pt, 12pt, 11pt, 10pt, 9pt, 8pt).slice(0, if shares { 7 } else { 5 }).map(sized) }
    let size = sizes.find(size => measure(lists(sheet, width, size, false), width: width).height <= room)
    if size == none and shares { metadata((cramped: sheet.at("number", default: 0))) }
    let body = if size == none { lists(sheet, width, sized(11pt), false, flow: not shares) } else { lists(sheet, width, size, false) }
    // Where the lines run on, the strips come first, so that none is left alone on a page.
    return stacked(head, ..above, ..if size == none { (..below, body) } else { (body, ..below) }, foot)
  }
  let room-under(above) = if height == none { if sheet.sections.len() > 0 { 10000mm } else { 200mm } } else {
    height - (head, ..above, ..below, foot).map(tall).sum() - 2pt
  }
  if room-under(above) < calc.min(width, 1.2 * comfortable * sheet.boards.first().rows) {
    above = sheet.above.filter(data => not data.at("optional", default: false)).map(data => strip(data, sheet, width))
  }
  let room = room-under(above)
  let most = if sheet.boards.len() > 1 { 10mm } else if sheet.sections.len() > 0 { 16mm } else { largest }
  let needed = least-cell(sheet.boards)
  let fit = _below(sheet, width, room, most, gap)
  let side = if shares and sheet.sections.len() > 0 and width > height { _beside(sheet, width, room, most) }
  if side != none and side.cell > fit.cell { fit = side }
  let runs-on = not shares and sheet.sections.len() > 0 and fit.cell < calc.min(fit.alone, calc.max(needed, smallest))
  if runs-on {
    // The largest type with which the lists end on the second page.
    fit.cell = calc.min(fit.alone, calc.max(needed, if large-print { 12mm } else { 9.5mm }))
    let left = room - fit.cell * sheet.boards.first().rows + 0.85 * height
    let trials = _hopeful(sheet, width, left).filter(((_, split)) => not split)
    let fitting = trials.filter(trial => measure(lists(sheet, width, ..trial), width: width).height < left)
    fit.lists = lists(sheet, width, ..(..fitting, ..trials, (sized(9pt), false)).first(), flow: true)
  }
  if not shares and sheet.boards.len() > 1 and height != none {
    fit.cell = calc.max(fit.cell, calc.min(calc.max(needed, smallest), largest-cell(sheet.boards, width, 10000mm, most)))
  }
  if fit.cell < calc.max(needed, if shares { smallest } else { 0pt }) - 0.01pt { metadata((cramped: sheet.at("number", default: 0))) }
  let body = if "share" in fit {
    block(spacing: 0pt, grid(
      columns: (1fr, fit.share * width),
      column-gutter: space,
      boards(sheet.boards, fit.cell, (1 - fit.share) * width - space, sheet.rtl), fit.lists,
    ))
  } else { boards(sheet.boards, fit.cell, width, sheet.rtl) }
  stacked(head, ..above, body, ..below, if "share" not in fit { fit.lists }, if not runs-on { foot })
}
