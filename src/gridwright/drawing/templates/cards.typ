// Two cards to a page, each inside a line to cut along.

#import "type.typ": faint, with-fonts
#import "sheet.typ": head, sheet

#let data = json(bytes(sys.inputs.data))
#let inset = 7mm

#show: with-fonts
#set document(title: data.sheets.first().title.text, date: none)
#set page(paper: data.paper, flipped: true, margin: 8mm)

#let card(one) = block(width: 100%, height: 100%, inset: inset, stroke: (paint: faint, thickness: 0.75pt, dash: "dashed"), layout(
  size => sheet(one, head(one, size: 17pt), size.width, size.height, shares: true, smallest: 4mm),
))

#for pair in data.sheets.chunks(2) { page(grid(columns: (1fr, 1fr), ..pair.map(card))) }
