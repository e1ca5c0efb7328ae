// Shares and counts, in words.

// Only all is 100%, and only none is 0%.
function percent(share) {
  if (share > 0.999 && share < 1) return ">99.9%";
  if (share > 0 && share < 0.001) return "<0.1%";
  return share.toLocaleString("en", { style: "percent", maximumFractionDigits: 1, roundingMode: "halfEven" });
}

function tokensText(tokens) {
  return tokens && `${count(tokens.input)} in, ${count(tokens.output)} out${tokens.estimated ? ", estimated" : ""}`;
}
