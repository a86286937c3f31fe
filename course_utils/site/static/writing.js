// Count the words in each box of writing.
addEventListener("DOMContentLoaded", () => {
  for (const form of document.querySelectorAll('form.exercise[data-kind="writing"]')) {
    const count = () => {
      const words = form.querySelector("textarea").value.match(/\S+/g)?.length ?? 0;
      form.querySelector(".word-count").textContent = words === 1 ? "1 word" : `${words} words`;
    };
    count();
    form.addEventListener("input", count);
    form.addEventListener("restored", count);
  }
});
