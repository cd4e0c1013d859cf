// A page for each sheet, or one picture where no paper is given.

#import "type.typ": with-fonts
#import "sheet.typ": head, sheet

#let data = json(bytes(sys.inputs.data))
#let is-picture = data.paper == none
#let margin = if is-picture { 8mm } else { 17mm }

#show: with-fonts
#set document(title: data.sheets.first().title.text, date: none)
#set page(margin: margin, ..if is-picture { (width: 180mm, height: auto, fill: white) } else { (paper: data.paper) })

#for (index, one) in data.sheets.enumerate() {
  if index > 0 { pagebreak() }
  context sheet(one, head(one), page.width - 2 * margin, if not is-picture { page.height - 2 * margin })
}
