<script setup lang="ts">
import { computed } from 'vue'
import { clockwiseFrom, nextSeat } from '@shared/base/seats'
import { counted } from '@shared/base/text'
import type { DealingView } from '@shared/games/call-me/round-view'
import type { RealCardsView } from '@shared/games/call-me/view'
import BigMessage from '@renderer/table/screen/BigMessage.vue'
import SceneFrame from '@renderer/table/screen/SceneFrame.vue'
import { isolated, namer } from '@renderer/ui/wording'
import type { CallMeMatch } from '../match'
import { roundLabel, wordsLabel } from '../wording'
import NameCards from './NameCards.vue'
import SeatOrder from './SeatOrder.vue'
import TableScene from './TableScene.vue'

const props = defineProps<{ match: CallMeMatch; phase: DealingView | RealCardsView }>()

const nameOf = computed(() => namer(props.match.names))

const aside = computed(() => {
  const { phase, match } = props
  const cards = phase.kind === 'dealing' ? `${counted(phase.cardsLeft, 'card')} left` : 'real cards'
  return `${roundLabel(match.view)} · ${cards}`
})

const onShow = computed(() => {
  const { phase, match } = props
  if (match.spotlight?.show === 'names') return { names: match.spotlight.names, cue: 'A reminder' }
  const introducing = phase.announced.length > 0 && (phase.kind === 'real-cards' || !phase.last)
  if (!introducing) return null
  if (phase.quiet) {
    return {
      names: phase.announced,
      cue: 'Quiet round: remember these, and tap them on your phone',
    }
  }
  const cue = phase.namesTyped
    ? 'Remember these: they hide when the cards start'
    : 'Say your Game Names in turn, and remember everyone’s'
  return { names: phase.announced, cue }
})
</script>

<template>
  <SceneFrame
    :title="`${isolated(phase.category)} · ${wordsLabel(phase.words)}`"
    :aside="aside"
    :cue="onShow?.cue"
  >
    <NameCards v-if="onShow" :game-names="onShow.names" :players="match.names" />
    <TableScene v-else-if="phase.kind === 'dealing'" :match="match" :phase="phase" />
    <template v-else>
      <BigMessage
        :headline="`${nameOf(phase.dealer)} deals`"
        :detail="`Start with ${nameOf(nextSeat(phase.dealer, phase.competitors))}. At the end, count your cards and Keys`"
      />
      <SeatOrder :seats="clockwiseFrom(phase.dealer, phase.competitors)" :players="match.names" />
    </template>
  </SceneFrame>
</template>
