import { UNKNOWN_TOKEN } from '@shared/protocol/messages'
import { OPEN_ELSEWHERE, PHONES_OFF, WRONG_CODE } from '@shared/protocol/phone-messages'
import type { Clients } from '../../server/clients'
import { LIMITS } from '../../server/limits'
import type { Line } from '../../server/line'
import type { Admission } from './admission'

/** Hangs up on the phones that are no longer welcome. */
export class HangUps {
  /** What the lines with no name yet came in by. */
  private code: string

  constructor(
    private readonly admission: Admission,
    private readonly lines: Clients<Line>,
  ) {
    this.code = admission.settings.code
    lines.events.on('came', (line) => this.makeRoomFor(line))
  }

  review(): void {
    const { admission, lines } = this
    const { on, code } = admission.settings
    const isNewCode = code !== this.code
    this.code = code
    for (const line of lines.all) {
      const { phoneId } = line
      if (!on) lines.hangUp(line, PHONES_OFF)
      else if (phoneId !== null && !admission.guest(phoneId)) lines.hangUp(line, UNKNOWN_TOKEN)
      else if (phoneId === null && isNewCode) lines.hangUp(line, WRONG_CODE)
    }
  }

  private makeRoomFor({ phoneId }: Line): void {
    const [oldest, ...others] = this.lines.all.filter((line) => phoneId && line.phoneId === phoneId)
    if (oldest && others.length >= LIMITS.socketsByPhone) this.lines.hangUp(oldest, OPEN_ELSEWHERE)
  }
}
