// Runs in the browser. Gives the markup of the page as it is shown, and what tells whether its tables are ready.
({
  roots(root = document) {
    const hosts = [...root.querySelectorAll("*")].filter((element) => element.shadowRoot);
    return [root, ...hosts.flatMap((host) => this.roots(host.shadowRoot))];
  },

  // The text of the tables that have two rows of several cells. A header over "Loading..." has only one.
  tables() {
    if (document.readyState === "loading") return null;
    const all = this.roots().flatMap((root) => [...root.querySelectorAll("table, [role=table], [role=grid], [role=treegrid]")]);
    const rows = (table) => [...table.querySelectorAll("tr, [role=row]")];
    const isFilled = (row) => row.querySelectorAll("td, th, [role*=cell], [role*=header]").length > 1 && row.textContent.trim();
    return all.filter((table) => rows(table).filter(isFilled).length > 1).map((table) => table.textContent).join("\n");
  },

  markup() {
    // Nothing loads or runs in this document, so the page does not notice being copied.
    const inert = document.implementation.createHTMLDocument();
    const rules = (sheet) => [...sheet.cssRules].map((rule) => rule.cssText).join("\n").replaceAll("</", "<\\/");

    const copy = (node, parent) => {
      const inShadow = node.getRootNode() !== document;
      const name = node.localName;
      if (name === "noscript" || name === "script" || (inShadow && (name === "style" || name === "link"))) return;
      if (name === "slot" && inShadow) return node.assignedNodes({ flatten: true }).forEach((each) => copy(each, parent));
      const twin = parent.appendChild(inert.importNode(node, false));
      // Scripts add rules to a sheet without changing its text.
      if (name === "style" && node.sheet) return twin.append(node.sheet.disabled ? "" : rules(node.sheet));
      if (name === "input" && node.type !== "password") {
        twin.toggleAttribute("checked", node.checked);
        if (node.value !== node.defaultValue && !["checkbox", "radio"].includes(node.type)) twin.setAttribute("value", node.value);
      }
      if (name === "option") twin.toggleAttribute("selected", node.selected);
      // The sheets of a shadow tree are left out, since they would apply to the whole page.
      if (inShadow && twin.style && getComputedStyle(node).display === "none") twin.style.display = "none";
      for (const child of (node.shadowRoot ?? node).childNodes) copy(child, twin);
    };

    const holder = inert.createDocumentFragment();
    copy(document.documentElement, holder);
    const root = holder.firstChild;
    for (const sheet of document.adoptedStyleSheets) root.lastElementChild.appendChild(inert.createElement("style")).append(rules(sheet));
    return (document.compatMode === "CSS1Compat" ? "<!DOCTYPE html>" : "") + root.outerHTML;
  },
})
