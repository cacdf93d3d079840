<script setup lang="ts">
import { computed } from 'vue'
import { CATEGORIES } from '@shared/games/call-me/categories'
import type { NamingView, PlayerView } from '@shared/games/call-me/view'
import BigMessage from '@renderer/table/screen/BigMessage.vue'
import SceneFrame from '@renderer/table/screen/SceneFrame.vue'
import { isolated, namer } from '@renderer/ui/wording'
import type { CallMeMatch } from '../match'
import { roundLabel, wordsLabel } from '../wording'
import ScoreTable from './ScoreTable.vue'
import SeatOrder from './SeatOrder.vue'

const props = defineProps<{ match: CallMeMatch; phase: NamingView; players: PlayerView[] }>()

const nameOf = computed(() => namer(props.match.names))
const picked = computed(() => {
  const { spotlight } = props.match
  return props.phase.asked ?? (spotlight?.show === 'category' ? spotlight : null)
})
const picks = computed(() => `${nameOf.value(props.phase.picker)} picks the category`)

const cue = computed(() => {
  if (props.phase.asked) return 'Type it on your phone, or give it to the referee'
  return picked.value ? 'In this order, say “Call me …”' : picks.value
})

const brief = computed(() => {
  if (!picked.value) return ''
  const { category, words } = picked.value
  const known = CATEGORIES.find(({ title }) => title === category)
  const examples =
    known?.words === words ? `, such as ${known.examples.slice(0, 2).join(' or ')}` : ''
  return `Think of a Game Name: ${wordsLabel(words)}${examples}`
})
</script>

<template>
  <SceneFrame
    v-if="match.view.lastRound && !picked"
    :title="`Round ${match.view.roundsPlayed}: ${isolated(match.view.lastRound.category)}`"
    :aside="`Next: ${roundLabel(match.view)}`"
    :cue="match.view.tieBreak ? `A tie for first! ${picks}` : picks"
  >
    <ScoreTable :match="match" :players="players" />
  </SceneFrame>

  <SceneFrame
    v-else
    :title="`${nameOf(phase.dealer)} deals`"
    :aside="roundLabel(match.view)"
    :cue="cue"
  >
    <BigMessage v-if="picked" :headline="picked.category" :detail="brief" />
    <BigMessage
      v-else
      headline="Call Me"
      :detail="`Same shape? ${match.view.quiet ? 'Tap' : 'Shout'} their Game Name first`"
    />
    <SeatOrder :seats="phase.competitors" :players="match.names" :ready="phase.asked?.answered" />
  </SceneFrame>
</template>
