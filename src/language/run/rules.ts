import { TRUE } from "../../model/graph.ts";
import type { Rule, Term } from "../../model/model.ts";
import type { Site } from "../syntax/source.ts";

interface OpenRule {
  site: Site;
  label: string | undefined;
  /** A `rule` block, which takes in the rules inside it. */
  isBlock: boolean;
}

/** Gathers what must hold into rules, one for each label. */
export class RuleBook {
  private readonly entries = new Map<string, { terms: Set<Term>; sites: Set<Site> }>();
  private readonly open: OpenRule[] = [];
  private readonly sourceLabels = new Map<Site, string>();

  begin(site: Site, label: string | undefined, isBlock: boolean): void {
    const outer = this.open.at(-1);
    this.open.push(outer?.isBlock ? outer : { site, label, isBlock });
  }

  end(): void {
    this.open.pop();
  }

  /** Adds to the rule being stated. Outside any, the text at `site` is a rule of its own. True if a label is new. */
  add(term: Term, site: Site): boolean {
    if (term === TRUE) return false;
    const owner = this.open.at(-1);
    const place = owner?.site ?? site;
    const labels = this.entries.size + this.sourceLabels.size;
    const label = owner?.label ?? this.sourceLabel(place);
    const known = this.entries.get(label);
    const entry = known ?? { terms: new Set(), sites: new Set() };
    if (!known) this.entries.set(label, entry);
    entry.terms.add(term);
    entry.sites.add(place);
    return this.entries.size + this.sourceLabels.size > labels;
  }

  rules(): Rule[] {
    return Array.from(this.entries, ([label, { terms, sites }]) => ({
      label,
      terms: [...terms],
      spans: Array.from(sites, ({ file, start, end }) => file.spanOf(start, end)),
    }));
  }

  private sourceLabel(site: Site): string {
    const { file, start, end } = site;
    const label = this.sourceLabels.get(site) ?? `${file.quote(start, end)} (${file.lineName(start)})`;
    this.sourceLabels.set(site, label);
    return label;
  }
}
