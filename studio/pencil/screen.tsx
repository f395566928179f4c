import * as v from "valibot";
import { useHistory } from "../board/history.tsx";
import { verbs } from "../engine/client.ts";
import { problemOf } from "../engine/core.ts";
import { useDerived } from "../engine/use-task.ts";
import { PLAY, Player } from "../player/player.tsx";
import { newPuzzles } from "../setter/making.ts";
import { IS_PAGE } from "../shell/route.ts";
import type { Screen, ScreenProps } from "../shell/screens.ts";
import { Toolbar } from "../toolbar/toolbar.tsx";
import { Button } from "../ui/controls.tsx";
import { Loading, Message, ProblemMessage, problemText } from "../ui/message.tsx";
import { notify } from "../ui/notices.tsx";
import { openDraft } from "../work/open.ts";
import { ask } from "../work/work.ts";
import { Catalogue } from "./catalogue.tsx";
import { loadGame } from "./game.ts";
import { Setting } from "./setting.tsx";

const STATE = v.object({
  version: v.literal(1),
  ...PLAY.entries,
  /** Present in a setter's own work: whether it is on the bench, or being tried out. */
  isSetting: v.optional(v.boolean()),
});
type State = v.InferOutput<typeof STATE>;

function View({ work, update }: ScreenProps<State>) {
  const { kind, title, text, options, state } = work;
  const { isSetting } = state;
  // On the bench, the game is wanted only for what New offers.
  const { value, fresh, problem } = useDerived(
    ({ signal }) => loadGame({ kind, text, options }, signal),
    [isSetting || text],
  );
  const change = (part: Partial<State>) => update((latest) => ({ state: { ...latest.state, ...part } }));
  // It is a move, or Undo in a trial would go on to take back the clues.
  const turn = useHistory(change).commit;

  /** A copy in another format, which takes in any options that came with the work. */
  const openAs = (to: string, open: (text: string) => void) =>
    verbs.convert(...ask(work, { to })).then(
      ({ data }) => open(String(data)),
      (error) => notify(problemText(problemOf(error)), { tone: "bad" }),
    );
  const openRules = () => openAs("snt", (text) => openDraft({ kind: "program", title: `${title}: rules`, text }));
  const editCopy = () =>
    openAs("txt", (text) =>
      openDraft({ kind, title: `${title} (my copy)`, text, isDesign: true, state: { version: 1, isSetting: true } }),
    );

  const rulesButton = (
    <Button icon="code" onClick={openRules}>
      Change the rules
    </Button>
  );

  function body() {
    if (isSetting) {
      const onText = (next: string) =>
        update((latest) => ({ text: next, state: { ...latest.state, play: undefined } }));
      return (
        <Setting text={text} onText={onText}>
          <Button look="primary" icon="play" onClick={() => turn({ isSetting: false })}>
            Play it
          </Button>
          {rulesButton}
        </Setting>
      );
    }
    if (problem || !value || !fresh) return problem ? <ProblemMessage problem={problem} /> : <Loading />;
    return (
      <Player game={value.game} state={state} onState={change}>
        {value.puzzle.unread && <Message>The setter's words, which hints do not use: {value.puzzle.unread}</Message>}
        {!IS_PAGE && (
          <div class="tools">
            <Button icon="pencil" onClick={isSetting === false ? () => turn({ isSetting: true }) : editCopy}>
              Edit the clues
            </Button>
            {rulesButton}
          </div>
        )}
      </Player>
    );
  }
  return (
    <>
      <Toolbar work={work} update={update} {...(value && newPuzzles(value.genre, value.puzzle.rules, value.puzzle))} />
      {body()}
    </>
  );
}

export const screen: Screen<State> = { View, state: v.optional(STATE, { version: 1 }), Index: Catalogue };
