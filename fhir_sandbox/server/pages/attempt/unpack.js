// One episode of a page's compressed blocks, unpacked when it is asked for.

const documentRead = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

// `at` is the episode's place among all, and `size` the number of episodes in a block.
async function unpack(at, size) {
  await documentRead;
  const packed = fromBase64(document.getElementById(`block-${Math.floor(at / size)}`).textContent);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const text = await new Response(stream).text();
  return parseJson(text.split("\n")[at % size]);
}
