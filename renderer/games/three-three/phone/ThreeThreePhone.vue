<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '@shared/base/text'
import type { Options, View } from '@shared/games/three-three/state'
import { usePhone } from '@renderer/link/phone/phone'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import TurnEntry from '@renderer/table/phone/TurnEntry.vue'
import RaceTimes from '@renderer/ui/RaceTimes.vue'
import { namer, quoted } from '@renderer/ui/wording'
import CardList from '../../people/phone/CardList.vue'
import { faceName, numbered, type PeoplePhoneMatch } from '../../people/phone/match'
import PeoplePhone from '../../people/phone/PeoplePhone.vue'
import { useReveal } from '../../people/reveal'
import { draw, keptCard } from '../draw'
import { leadOf } from '../wording'
import QuestionBuzzer from './QuestionBuzzer.vue'

const props = defineProps<{ match: PeoplePhoneMatch<Options, View> }>()
const phone = usePhone()
const table = computed(() => props.match.view.table)
const phase = computed(() => table.value.phase)

const { stage, held: shown } = useReveal(() => props.match, draw)
const kept = computed(() => keptCard(phase.value, stage.value))
const player = computed(() =>
  'asker' in phase.value ? props.match.names[phase.value.asker] : undefined,
)

const heading = computed((): { title: string; hint?: string } => {
  const { names, seat, view } = props.match
  const { phase } = view.table
  const nameOf = namer(names)
  if (phase.kind === 'open') {
    const hint = seat === null ? undefined : `You have ${counted(view.totals[seat] ?? 0, 'point')}.`
    return { title: 'Split them 3 and 3', hint }
  }
  if (phase.kind === 'close') return { title: 'Too close to call', hint: 'The referee decides.' }
  const [own, asker] = [phase.asker === seat, nameOf(phase.asker)]
  if (phase.kind === 'drawn') {
    const card = kept.value === null ? '…' : ` ${faceName(phase.card)}`
    return { title: `${own ? 'You keep' : `${asker} keeps`}${card}` }
  }
  const hint = phase.text ? quoted(phase.text) : leadOf(phase.taps, nameOf)
  return { title: own ? 'Ask your question' : `${asker} asks`, hint: hint ?? undefined }
})

const cards = computed(() => {
  const { board, phase } = table.value
  const yes = 'yes' in phase ? phase.yes : []
  return numbered(board).map((listed) =>
    yes.includes(listed.card)
      ? { ...listed, tag: listed.card === kept.value ? 'Kept' : 'Yes' }
      : listed,
  )
})

const held = computed(() => {
  if (phase.value.kind !== 'open') return 'Wait for the next race'
  if (table.value.sittingOut === props.match.seat) return 'You sit out until someone else has tried'
  return props.match.covered ? 'Paused' : null
})
</script>

<template>
  <PeoplePhone :match="shown">
    <PhoneTask v-bind="heading" :player="player">
      <CardList :cards="cards" />
      <template v-if="match.seat !== null || phase.kind === 'close'" #actions>
        <RaceTimes v-if="phase.kind === 'close'" :taps="phase.taps" :names="match.names" />
        <TurnEntry
          v-else-if="phase.kind === 'asking' && phase.asker === match.seat && !phase.text"
          label="Say it aloud, or type it"
          action="Show it to the table"
          @enter="phone.play({ type: 'word-question', text: $event })"
        />
        <QuestionBuzzer v-else :held="held" />
      </template>
    </PhoneTask>
  </PeoplePhone>
</template>
