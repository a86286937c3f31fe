// The theme's colour menu closes with the keyboard's focus inside it, which is then lost.
addEventListener("click", ({ target }) => {
  if (!target.closest(".theme-switch-container .dropdown-item")) return;
  target.closest(".theme-switch-container").querySelector(".dropdown-toggle").focus();
});
