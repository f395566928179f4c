import type { Place } from "../../board/place.ts";
import { TRUE } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";
import type { Rule, Span } from "../../model/rule.ts";
import type { Site } from "../syntax/source.ts";

interface OpenRule {
  site: Site;
  label: string | undefined;
  /** A `rule` block, which takes in the rules inside it. */
  isBlock: boolean;
  /** Those that its label names. */
  places: readonly Place[];
}

interface Entry {
  label: string;
  /** It may hold repeats. */
  terms: Term[];
  sites: Site[];
  places: readonly Place[];
}

/** Gathers what must hold into rules: one for each label that the program gives, and one for each place that has none. */
export class RuleBook {
  private readonly entries = new Map<string | Site, Entry>();
  private readonly open: OpenRule[] = [];

  begin(site: Site, label: string | undefined, isBlock: boolean, places: readonly Place[]): void {
    const outer = this.open.at(-1);
    this.open.push(outer?.isBlock ? outer : { site, label, isBlock, places });
  }

  end(): void {
    this.open.pop();
  }

  /** Adds to the rule being stated. Outside any, the text at `site` is a rule of its own. True if the rule is new. */
  add(term: Term, site: Site): boolean {
    if (term === TRUE) return false;
    const owner = this.open.at(-1);
    const place = owner?.site ?? site;
    const key = owner?.label ?? place;
    const known = this.entries.get(key);
    if (!known) {
      const label = owner?.label ?? sourceLabel(place);
      this.entries.set(key, { label, terms: [term], sites: [place], places: owner?.places ?? [] });
      return true;
    }
    if (known.terms.at(-1) !== term) known.terms.push(term);
    if (!known.sites.includes(place)) known.sites.push(place);
    return false;
  }

  rules(): Rule[] {
    // One line of source may state a rule for every cell, and they share its span.
    const known = new Map<Site, Span>();
    const spanOf = (site: Site) => {
      if (!known.has(site)) known.set(site, site.file.spanOf(site.start, site.end));
      return known.get(site) as Span;
    };
    const rules: Rule[] = [];
    this.entries.forEach(({ label, terms, sites, places }, key) => {
      const id = typeof key === "string" ? `labelled ${key}` : `source ${key.file.name ?? ""}:${key.start}-${key.end}`;
      const isUnlabelled = typeof key !== "string";
      const distinct = terms.length > 1 ? [...new Set(terms)] : terms;
      rules.push({ role: "clue", places, spans: sites.map(spanOf), id, label, isUnlabelled, terms: distinct });
    });
    return rules;
  }
}

function sourceLabel({ file, start, end }: Site): string {
  return `${file.quote(start, end)} (${file.lineName(start)})`;
}
