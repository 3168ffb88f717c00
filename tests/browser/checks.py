"""Scripts that inspect a page."""

# The titles of the slides on which something is cut off, or lies outside the room below the title.
OVERFLOWS = """async () => {
  const found = [];
  for (const [i, slide] of Reveal.getSlides().entries()) {
    Reveal.slide(i);
    slide.getBoundingClientRect();
    await document.fonts.ready;
    await Promise.all([...slide.querySelectorAll("img")].map((img) => img.decode()));
    const body = slide.querySelector(".body"), room = body.getBoundingClientRect();
    const parts = [...body.children, ...body.querySelectorAll("table, .katex-html > span, tm-explorer")];
    const outside = parts.map((part) => part.getBoundingClientRect()).some((box) =>
      box.bottom > room.bottom + 1 || box.right > room.right + 1 || (box.width && box.left < room.left - 1));
    if (outside || room.bottom > 720 || body.scrollWidth > body.clientWidth + 2) {
      found.push(`${i}: ${slide.querySelector("h2").textContent}`);
    }
  }
  return found;
}"""

# TeX that reached the reader as text, and emphasis marks that Markdown did not take.
UNRENDERED = r"""() => {
  const page = document.body.cloneNode(true);
  const undrawn = [...page.querySelectorAll(".math")].filter((formula) => !formula.querySelector(".katex"));
  page.querySelectorAll(".math, pre, code, script").forEach((node) => node.remove());
  const stray = page.textContent.match(/.{0,20}(\$|\\[a-z]{3,}|\*\*).{0,20}/g) || [];
  return [...undrawn.map((formula) => formula.textContent), ...stray];
}"""
