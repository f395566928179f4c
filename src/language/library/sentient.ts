/** Sentient's own library cannot be redefined. Every other name was free there, so it stays free. */
export const SEALED: ReadonlySet<string> = new Set(
  `self == != && || !@ if + - * / % < <= > >= -@ abs square cube succ next pred prev positive? negative? zero? even? odd?
  between? divmod upto downto times [] get bounds? length size count first last reverse sum push include? member? uniq?
  uniqBy? all? any? none? one? countBy each map collect select reject reduce eachCons eachSlice eachCombination transpose
  buildArray`.split(/\s+/),
);

export const WITHOUT_POINTERS: ReadonlySet<string> = new Set(
  "upto downto times reduce eachCons eachSlice eachCombination buildArray".split(" "),
);
