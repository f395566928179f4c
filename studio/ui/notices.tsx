import { useEffect, useState } from "preact/hooks";
import { Button } from "./controls.tsx";
import { Message, type Tone } from "./message.tsx";

interface Notice {
  text: string;
  tone?: Tone;
  /** It tells of a loss, so it waits to be read. */
  stays?: boolean;
  action?: { label: string; run(): void };
}

const SHOWN_MS = 8000;
const MOST_SHOWN = 3;

let notices: Notice[] = [];
let changed = (_: Notice[]) => {};

function show(next: Notice[]): void {
  notices = next;
  changed(next);
}

const dismiss = (notice: Notice) => show(notices.filter((other) => other !== notice));

/** A message in the corner of every screen. It goes by itself, unless it is bad news or offers an action. */
export function notify(text: string, details: Omit<Notice, "text"> = {}): void {
  const notice = { text, ...details };
  show([...notices.filter((other) => other.text !== text), notice].slice(-MOST_SHOWN));
  if (notice.tone !== "bad" && !notice.action && !notice.stays) setTimeout(dismiss, SHOWN_MS, notice);
}

export function Notices() {
  const [shown, setShown] = useState(notices);
  useEffect(() => {
    changed = setShown;
    setShown(notices);
  }, []);
  function act(notice: Notice): void {
    dismiss(notice);
    notice.action?.run();
  }
  return (
    <aside class="notices" aria-label="Notices" aria-live="polite">
      {shown.map((notice) => (
        <div key={notice} class="notice">
          <Message tone={notice.tone}>{notice.text}</Message>
          {notice.action && <Button onClick={() => act(notice)}>{notice.action.label}</Button>}
          <Button look="quiet" icon="close" label="Dismiss" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </aside>
  );
}
