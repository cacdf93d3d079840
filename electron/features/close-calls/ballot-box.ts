import { shallowReactive } from '@vue/reactivity'
import { refuse } from '@shared/base/refusal'
import type { Choice } from '@shared/engine/poll'
import type { Admission } from '../devices'

/** The phones' votes on one question. Who chose what never leaves memory. */
export class BallotBox {
  /** The place of each voter's choice, by player id. */
  private readonly votes = shallowReactive(new Map<string, number>())

  constructor(
    readonly id: string,
    private readonly admission: Admission,
  ) {}

  chosenBy(playerId: string): number | null {
    return this.votes.get(playerId) ?? null
  }

  /** `choices` are those on the player's paper. Somebody who is involved has none. */
  cast(playerId: string, choices: Choice[] | undefined, choice: number): void {
    if (!choices) refuse('involved', 'You are in this call, so the others vote.')
    if (choice >= choices.length) refuse('no-such-choice', 'That is not one of the choices.')
    this.votes.set(playerId, choice)
  }

  /** `present` are those who can vote just now. */
  turnout(present: Set<string>, involved: Set<string>): { voters: number; voted: number } {
    const voted = this.standing(involved).map(([playerId]) => playerId)
    return { voters: new Set([...present, ...voted]).size, voted: voted.length }
  }

  /** How many are for each choice. */
  count(choices: Choice[], involved: Set<string>): number[] {
    const cast = this.standing(involved)
    return choices.map((_, place) => cast.filter(([, choice]) => choice === place).length)
  }

  /** The vote of a phone that has been removed goes with it. One from somebody who has since sat elsewhere stands. */
  private standing(involved: Set<string>): [string, number][] {
    const admitted = new Set(this.admission.guests.map(({ playerId }) => playerId))
    return [...this.votes].filter(([id]) => admitted.has(id) && !involved.has(id))
  }
}
