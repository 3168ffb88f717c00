// Draws every formula. The speaker's window has no stylesheet, so notes get plain MathML.
for (const formula of document.querySelectorAll(".math")) {
  katex.render(formula.textContent, formula, {
    displayMode: formula.tagName === "DIV",
    output: formula.closest(".notes") ? "mathml" : "htmlAndMathml",
    strict: "ignore",
  });
}
