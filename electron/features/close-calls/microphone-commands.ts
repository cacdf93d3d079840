import type { HandlersOf } from '../../server/pages'
import type { Microphones } from './microphones'

export const microphoneCommands: HandlersOf<{ microphones: Microphones }, 'microphone'> = {
  'microphone.turn'({ microphones, sender }, { on }) {
    if (on) microphones.turnOn(sender)
    else microphones.turnOff(sender)
    return null
  },

  'microphone.show'({ microphones, sender }, { replay }) {
    microphones.show(sender, replay)
    return null
  },
}
