// A table whose rows become labelled lists on a narrow screen, so that no column is out of sight.

// Each row is a list of its cells' contents, of which the first names the row.
function stackingTable(kind, headers, rows) {
  const labelledCell = (content, position) => h("td", { "data-label": headers[position + 1] }, content);
  const rowView = ([name, ...cells]) => h("tr", h("th", { scope: "row" }, name), cells.map(labelledCell));
  return table(`stacking.${kind}`, headers, paged(rows, rowView));
}
