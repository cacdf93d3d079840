import { z } from 'zod'

const seconds = z.number().min(0).max(60)

/** The picture of a clip. It is far too coarse to hear, and the sound itself is never sent. */
const replaySchema = z.strictObject({
  /** What the times count from: "the card". */
  since: z.string().max(40),
  seconds: seconds.positive(),
  /** The loudest sample in each slice of the clip, from 0 to 100. */
  outline: z.array(z.int().min(0).max(100)).max(400),
  /** Where voices begin. */
  marks: z.array(seconds).max(8),
  playing: z.strictObject({ from: seconds, speed: z.number().min(0.1).max(1) }).nullable(),
})

export type Replay = z.infer<typeof replaySchema>

export const microphoneSchemas = {
  /** Both of these last only as long as the sender's connection. */
  'microphone.turn': z.object({ on: z.boolean() }),
  'microphone.show': z.object({ replay: replaySchema.nullable() }),
}

export interface MicrophoneView {
  /** Whether any panel is listening to the room. */
  listening: boolean
  /** Told to big screens alone. */
  replay: Replay | null
}
