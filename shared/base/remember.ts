/**
 * Gives the last answer again while it is asked about the same thing. One move shows a state to every
 * viewer, and leaves most parts of it as they were. A draft may yet change, so only what is frozen counts.
 */
export function rememberLast<Part extends object, Answer>(
  work: (part: Part) => Answer,
): (part: Part) => Answer {
  let last: { part: Part; answer: Answer } | null = null
  return (part) => {
    if (last?.part === part) return last.answer
    const answer = work(part)
    if (Object.isFrozen(part)) last = { part, answer }
    return answer
  }
}
