import { shallowRef } from '@vue/reactivity'
import { refuse } from '@shared/base/refusal'
import { INVITATION_MINUTES } from '@shared/protocol/phones'
import type { World } from '../../platform/world'
import type { Route } from '../../server/route'
import { isCode, newCode } from './codes'

const WRONG_TRIES = 20

/** A code that stands in for a big screen's token for a while, since a TV has no keyboard. */
export class ScreenInvitation {
  private readonly issued = shallowRef<string | null>(null)
  private token = ''
  private triesLeft = 0
  private cancelEnd: (() => void) | null = null

  constructor(private readonly world: World) {}

  get code(): string | null {
    return this.issued.value
  }

  issue(token: string): void {
    this.close()
    this.token = token
    this.issued.value = newCode()
    this.triesLeft = WRONG_TRIES
    this.cancelEnd = this.world.after(INVITATION_MINUTES * 60_000, () => this.close())
  }

  tokenFor(typed: string): string | null {
    if (this.code === null) return null
    if (isCode(typed, this.code)) return this.token
    this.triesLeft -= 1
    if (this.triesLeft === 0) this.close()
    return null
  }

  close(): void {
    this.cancelEnd?.()
    this.issued.value = null
  }
}

export const invitationRoute: Route<{ invitation: ScreenInvitation }> = {
  method: 'GET',
  path: /^\/tv(?:\/(\w*))?\/?$/i,
  open: true,
  answer({ invitation }, { params: [typed = ''] }) {
    const token =
      invitation.tokenFor(typed) ??
      refuse(
        'no-such-invitation',
        'That address does not work. Get one from the panel’s Phones page.',
      )
    return { redirect: `/screen/#token=${token}` }
  },
}
