// Finds sections that hold every word of the query. Plain substrings need no word list, so Chinese works too.
const query = new URLSearchParams(location.search).get("q") || "";
const words = query.toLowerCase().split(/\s+/).filter(Boolean);
const results = document.getElementById("results");
document.querySelector("input[name=q]").value = query;
document.querySelector("a.language").search = location.search;

const occurrences = (text, word) => text.toLowerCase().split(word).length - 1;
const hits = SECTIONS.map(([address, page, heading, text]) => {
  const counts = words.map((word) => 10 * occurrences(heading || page, word) + occurrences(text, word));
  return { address, page, heading, text, score: words.length ? Math.min(...counts) : 0 };
}).filter((hit) => hit.score > 0).sort((a, b) => b.score - a.score);

for (const { address, page, heading, text } of hits.slice(0, 50)) {
  const item = results.appendChild(document.createElement("li"));
  const link = item.appendChild(document.createElement("a"));
  link.href = address;
  link.textContent = heading ? `${page} › ${heading}` : page;
  const start = Math.max(text.toLowerCase().indexOf(words[0]) - 60, 0);
  item.append(`${start ? "…" : ""}${text.slice(start, start + 200)}…`);
}
document.getElementById("nothing").hidden = hits.length > 0 || words.length === 0;
