// A page for each sheet, or one picture where no paper is given.

#import "sheet.typ": sheet

#let data = json(bytes(sys.inputs.data))
#let is-picture = data.paper == none
#let margin = if is-picture { 8mm } else { 17mm }

#set document(title: data.sheets.first().title.text, date: none)
#set text(font: json(bytes(sys.inputs.fonts)), fallback: false, hyphenate: false)
#set page(margin: margin, ..if is-picture { (width: 180mm, height: auto, fill: white) } else { (paper: data.paper) })

#for (index, one) in data.sheets.enumerate() {
  if index > 0 { pagebreak() }
  context sheet(one, page.width - 2 * margin, if not is-picture { page.height - 2 * margin })
}
