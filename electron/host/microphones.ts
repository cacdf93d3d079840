import { refuse } from '@shared/engine/refusal'
import type { Role } from '@shared/protocol/messages'
import type { MicrophoneView, Replay } from '@shared/protocol/microphone'
import type { Client } from './host'
import type { World } from './world'

/** Which panels are listening, and the replay that one has put on the big screen. None of it is stored. */
export class Microphones {
  private readonly listeners = new Set<Client>()
  private shown: { by: Client; at: number; replay: Replay } | null = null

  constructor(
    private readonly world: World,
    private readonly changed: () => void,
  ) {}

  turnOn(panel: Client): void {
    this.listeners.add(panel)
    this.changed()
  }

  turnOff(panel: Client): void {
    if (!this.listeners.delete(panel)) return
    if (this.shown?.by === panel) this.shown = null
    this.changed()
  }

  show(panel: Client, replay: Replay | null): void {
    if (!replay && this.shown?.by !== panel) return
    if (!this.listeners.has(panel)) {
      refuse('not-listening', 'The microphone is off, so there is no replay to show.')
    }
    this.shown = replay && { by: panel, at: this.world.uptime(), replay }
    this.changed()
  }

  view(role: Role): MicrophoneView {
    return { listening: this.listeners.size > 0, replay: role === 'screen' ? this.replay() : null }
  }

  /** A big screen that connects during playback picks the playhead up where it has got to. */
  private replay(): Replay | null {
    if (!this.shown) return null
    const { replay, at } = this.shown
    if (!replay.playing) return replay
    const { from, speed } = replay.playing
    return {
      ...replay,
      playing: { from: from + ((this.world.uptime() - at) / 1000) * speed, speed },
    }
  }
}
