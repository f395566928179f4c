// Plays any game: its table, its hints and its ending.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import * as v from "valibot";
import { cell, placeName } from "../../src/board/place.ts";
import { useHistory, useStanding } from "../board/history.tsx";
import { KeyHelp } from "../board/parts.tsx";
import { Rating } from "../board/rating.tsx";
import type { Fact, Step } from "../engine/core.ts";
import { type Advice, type Enquiry, explained, type Finding, STRENGTHS } from "../hints/advice.ts";
import { HintDesk, StrengthChoice, type Voice } from "../hints/hints.tsx";
import { useHints } from "../hints/use-hints.ts";
import { Button, Check, Panel } from "../ui/controls.tsx";
import { SceneView } from "../ui/scene.tsx";
import { answerTo, falseAmong, useAnswer, useOutcome } from "./answer.ts";
import { answerSites, choiceOf, factAbout, type Game, type Position } from "./game.ts";
import { useHand } from "./hand.ts";
import { adviceMarks } from "./marks.ts";
import { Outcome } from "./outcome.tsx";
import { EMPTY, followed, knownIn, mended, POSITION } from "./position.ts";
import { keysOf, Table } from "./table.tsx";
import { boardVoice } from "./voice.ts";

/** What the player saves, as fields of a screen's state. */
export const PLAY = v.object({
  /** Absent until the first move. */
  play: v.optional(POSITION),
  /** How much a hint gives away at first. */
  strength: v.optional(v.picklist(STRENGTHS)),
  automaticMarks: v.optional(v.boolean()),
});
export type Play = v.InferOutput<typeof PLAY>;

/** What a kind with techniques of its own adds to the general hints. */
export interface Tutor extends Partial<Voice> {
  find?(enquiry: Enquiry): Promise<Finding | undefined>;
  focusOf?(step: Step): string[];
  /** SVG in cells for the whole step, in place of the general marks. */
  drawingOf?(step: Step): ComponentChildren;
  /** Whether the step can be followed only with every candidate on show. */
  needsMarks?(step: Step): boolean;
}

interface Props {
  game: Game;
  state: Play;
  onState(change: Play): void;
  /** The position before the first move, and the one that Start again gives. */
  opening?: Position;
  start?: Position;
  tutor?: Tutor;
  /** SVG in cells. */
  overlayOf?(position: Position): ComponentChildren;
  /** Words to go above the hints. `wrong` is undefined while the mistakes are not known. */
  newsOf?(game: { position: Position; isSolved: boolean; wrong(): Fact[] | undefined }): ComponentChildren;
  children?: ComponentChildren;
}

export function Player(props: Props) {
  const { game, state, onState, start = EMPTY, opening = start, tutor = {}, overlayOf, newsOf, children } = props;
  const position = state.play ?? opening;
  const history = useHistory<Position>((play) => onState({ play }));
  const answer = useAnswer(game);
  const outcome = useOutcome(game, position, answer);
  const { isSolved } = outcome;
  const isInDoubt = game.hasUnreadRules && !answer?.isUnique;
  const ending = position.isRevealed ? "revealed" : isInDoubt ? outcome.share : "solved";
  useStanding(isSolved ? ending : outcome.isDecided && (answer || game.isSolved) ? outcome.share : undefined);

  const known = useMemo(() => knownIn(game, position), [game, position]);
  const shownByClues = useMemo((): Fact[] => [], [game]);
  const wrong = () => (answer?.isUnique ? falseAmong(game, answer, known) : undefined);

  /** The solver says nothing of a place that has one value left, but the player has yet to write it in. */
  function lastValues(): Finding {
    const learns = answerSites(game).flatMap((site) => {
      const choice = !(site.name in position.values) && choiceOf(site.layer, answer?.values[site.name]);
      return choice ? factAbout(site, choice) : [];
    });
    const [text, focus] = ["Only one value is left for each of these places.", learns.map(({ name }) => name)];
    return { type: "step", step: { text, technique: null, rules: [], uses: [], learns, focus } };
  }

  /** Steps about places that a clue shows already are taken in silence, since there is nothing to write. */
  async function nextStep(enquiry: Enquiry, unwritten = shownByClues): Promise<Finding | undefined> {
    const asked = { ...enquiry, known: [...enquiry.known, ...unwritten] };
    const found = await (tutor.find?.(asked) ?? explained(game.puzzle, asked));
    const learns = found?.step?.learns ?? [];
    if (learns.length === 0 || learns.some(({ name }) => game.sites.has(name))) return found;
    const more = [...unwritten, ...learns];
    if (found?.step?.uses.length === 0) shownByClues.push(...learns);
    return nextStep(enquiry, more);
  }

  const hints = useHints({
    known,
    strength: state.strength,
    async find(enquiry) {
      const found = await nextStep(enquiry);
      return found?.type === "settled" && answer?.isUnique && !enquiry.about ? lastValues() : found;
    },
    // Only the solver can judge notes.
    mistakes: () => (known.some(({ name }) => game.sites.get(name)?.layer.note) ? undefined : wrong()),
    apply: ({ learns }) => history.commit(followed(game, position, learns)),
    mend: (facts) => history.commit(mended(game, position, facts)),
  });
  const advice: Advice | undefined = isSolved ? undefined : hints.advice;
  const told = advice?.strength === "step" ? advice.step : undefined;
  const drawing = told && tutor.drawingOf?.(told);
  const marks = useMemo(() => {
    const focus = advice?.step && tutor.focusOf?.(advice.step);
    return adviceMarks(game, drawing && advice ? { ...advice, strength: "where" } : advice, focus);
  }, [game, advice]);

  useLayoutEffect(() => {
    // Under a board that stays in view, the words would be off the foot of a phone's screen.
    const isPinned = getComputedStyle(document.querySelector(".play-board") as Element).position === "sticky";
    if (advice && isPinned) document.querySelector(".play .news:not(.outcome)")?.scrollIntoView({ block: "nearest" });
  }, [advice]);

  const hasAutomaticMarks = state.automaticMarks || (told && tutor.needsMarks?.(told));
  const hand = useHand({ game, position, commit: history.commit, hasAutomaticMarks });
  const selected = placeName(cell(Math.floor(hand.centre[1]), Math.floor(hand.centre[0])));
  const hasSides = game.layers.some(({ input, note }) => !note && (input === "centres" || input === "corners"));

  async function reveal(): Promise<void> {
    const meant = game.intended ? { values: game.intended } : answer;
    const found = meant ?? (await hints.task.run(async (controls) => (await answerTo(game, controls)) ?? null));
    if (found) history.commit({ ...EMPTY, values: found.values, isRevealed: true });
    else if (found === null) hints.check();
  }

  function onKey(key: string): boolean {
    if (key === "?" && !isSolved) hints.press();
    else if (key === "Escape") hints.show(undefined);
    return key === "?";
  }

  const overlay = (
    <>
      {overlayOf?.(hand.shown)}
      {drawing}
    </>
  );
  return (
    <Table {...{ game, hand, history, marks, overlay, onKey }} isWon={isSolved && !position.isRevealed && !isInDoubt}>
      <Outcome {...outcome} isRevealed={position.isRevealed} isInDoubt={isInDoubt} />
      <Panel title="Solve it" actions={<Rating puzzle={game.puzzle} />}>
        {newsOf?.({ position, isSolved, wrong })}
        {!isSolved && (
          <HintDesk
            hints={hints}
            voice={{ ...boardVoice(game), ...tutor }}
            about={hasSides || game.sites.has(selected) ? { name: selected, label: selected } : undefined}
          />
        )}
        <p class="rules-text">{game.rules}</p>
        {game.extras && game.extras.length > 0 && <SceneView scene={{ parts: game.extras }} />}
        <StrengthChoice value={state.strength} onChange={(strength) => onState({ strength })} />
        {game.barredAt && (
          <Check checked={state.automaticMarks === true} onChange={(automaticMarks) => onState({ automaticMarks })}>
            Automatic pencil marks
          </Check>
        )}
        <div class="tools">
          <Button disabled={isSolved} onClick={reveal}>
            Show the solution
          </Button>
          <Button onClick={() => history.commit(start)}>Start again</Button>
        </div>
        {children}
        <KeyHelp keys={[...keysOf(hand), ["?", "Hint, then more, then apply"]]} />
      </Panel>
    </Table>
  );
}
