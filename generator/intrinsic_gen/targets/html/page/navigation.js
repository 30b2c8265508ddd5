// The address after `#` is the page's whole state, so that any view can be shared as a link.
/* global DB, FILTERS, select, make, link, listPage, intrinsicPage, tablesPage, tablePage,
   picturePage */

const [finder, search, chips, view] = ["finder", "search", "chips", "view"].map((id) =>
  document.getElementById(id),
);
const currentRoute = () => new URLSearchParams(location.hash.slice(1));

// Gives the route with the search and filters as they are, in the list or the picture.
function selection(viewName = currentRoute().get("view")) {
  const kept = [...currentRoute()].filter(([key]) => key === "q" || Object.hasOwn(FILTERS, key));
  return new URLSearchParams(viewName === "picture" ? [["view", viewName], ...kept] : kept);
}

function pageOf(route) {
  if (route.has("intrinsic")) return intrinsicPage(route.get("intrinsic"), route.get("why"));
  if (route.has("table")) return tablePage(route.get("table"));
  if (route.get("view") === "tables") return tablesPage();
  return (route.get("view") === "picture" ? picturePage : listPage)(select(route));
}

function chip([kind, choice]) {
  const rest = [...selection()].filter(([key, value]) => key !== kind || value !== choice);
  const element = link(rest, `${kind} ${choice} \u00d7`);
  element.ariaLabel = `Remove the filter ${kind} ${choice}`;
  return element;
}

function show() {
  const route = currentRoute();
  const subject = route.get("intrinsic") ?? route.get("table");
  document.title = `${subject ? `${subject} - ` : ""}${DB.name} intrinsics`;
  document.body.dataset.view = subject ? "page" : (route.get("view") ?? "list");
  for (const tab of document.querySelectorAll("nav a")) {
    const name = tab.dataset.view;
    tab.href = name === "tables" ? "#view=tables" : `#${selection(name)}`;
    tab.ariaCurrent = name === document.body.dataset.view ? "page" : null;
  }
  search.value = route.get("q") ?? "";
  chips.replaceChildren(...[...route].filter(([key]) => Object.hasOwn(FILTERS, key)).map(chip));
  view.replaceChildren(...make("div", {}, pageOf(route)).childNodes);
}

function addMenu([kind, { choices }]) {
  const options = choices().map((choice) => new Option(choice));
  const menu = make("select", { ariaLabel: `Filter by ${kind}` }, new Option(kind, ""), options);
  menu.onchange = () => {
    const route = selection();
    if (!route.getAll(kind).includes(menu.value)) route.append(kind, menu.value);
    menu.value = "";
    location.hash = route;
  };
  if (options.length) finder.append(menu);
}

search.oninput = () => {
  const route = selection();
  route.set("q", search.value);
  // One search is one step of the history, however many keys it takes.
  history[currentRoute().has("q") ? "replaceState" : "pushState"](null, "", `#${route}`);
  show();
};

finder.onsubmit = (event) => {
  event.preventDefault();
  view.querySelector(".results a")?.click();
  view.querySelector(".picture")?.focus();
};

document.onkeydown = (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const stops = [search, ...view.querySelectorAll(".results > li > a, .picture")];
  const at = stops.indexOf(event.target);
  if (event.key === "/" && event.target !== search) {
    search.select();
  } else if (step && at >= 0 && !event.defaultPrevented) {
    stops[at + step]?.focus();
  } else {
    return;
  }
  event.preventDefault();
};

window.onhashchange = () => {
  show();
  if (!finder.contains(document.activeElement) || currentRoute().has("intrinsic")) {
    view.focus({ preventScroll: true });
  }
  scrollTo(0, 0);
  view.querySelector("details[open]")?.scrollIntoView({ block: "center" });
};

matchMedia("(prefers-color-scheme: dark)").onchange = () =>
  view.querySelector(".picture")?.dispatchEvent(new Event("recolour"));

Object.entries(FILTERS).forEach(addMenu);
window.onhashchange();
