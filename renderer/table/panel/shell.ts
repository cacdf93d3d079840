import { inject, provide, type InjectionKey } from 'vue'
import type { MatchView } from '@shared/protocol/matches'

type Taking<Props> = new () => { $props: Props }

/** What the panel lends to a game's controls, which cannot import it. */
interface Shell {
  /** Offers the next match at this table: who plays, and the options with the roles moved on. */
  AfterMatch: Taking<{ game: string; players: string[]; options: unknown }>
  /** For a close call in a game that has `shouting`. */
  InstantReplay: Taking<object>
  /** The names of those who are checked in, and at no table. */
  unseated: () => string[]
  logLine: (match: MatchView, event: unknown) => string
}

const SHELL: InjectionKey<Shell> = Symbol('shell')

export function provideShell(shell: Shell): void {
  provide(SHELL, shell)
}

export function useShell(): Shell {
  const shell = inject(SHELL)
  if (!shell) throw new Error('A game’s controls are outside the panel')
  return shell
}
