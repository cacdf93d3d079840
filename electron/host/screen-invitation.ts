import { INVITATION_MINUTES } from '@shared/protocol/phones'
import { isCode, newCode } from './codes'
import type { World } from './world'

const WRONG_TRIES = 20

/** A code that stands in for a big screen's token for a while, since a TV has no keyboard. */
export class ScreenInvitation {
  code: string | null = null
  private token = ''
  private triesLeft = 0
  private cancelEnd: (() => void) | null = null

  constructor(
    private readonly world: World,
    private readonly onChange: () => void,
  ) {}

  issue(token: string): void {
    this.close()
    this.token = token
    this.code = newCode()
    this.triesLeft = WRONG_TRIES
    this.cancelEnd = this.world.after(INVITATION_MINUTES * 60_000, () => this.withdraw())
    this.onChange()
  }

  tokenFor(typed: string): string | null {
    if (this.code === null) return null
    if (isCode(typed, this.code)) return this.token
    this.triesLeft -= 1
    if (this.triesLeft === 0) this.withdraw()
    return null
  }

  close(): void {
    this.cancelEnd?.()
    this.code = null
  }

  private withdraw(): void {
    this.close()
    this.onChange()
  }
}
