<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '@shared/base/text'
import { isProvisional } from '@shared/league/provisional'
import { useNavigation } from '@renderer/table/navigation'
import { vFocus } from '@renderer/ui/focus'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { ordinal, pointsText } from '@renderer/ui/wording'
import { useAnswer } from '@renderer/link/questions'
import { useStandingsChoices } from './choices'
import PlayerRecord from './PlayerRecord.vue'
import PointsAccount from './PointsAccount.vue'
import { amountOf, stillNeeded } from './season-wording'

const props = defineProps<{ playerId: string }>()
const navigation = useNavigation()
const choices = useStandingsChoices()
const profile = useAnswer('league.profile', () => ({
  ...choices.scope,
  playerId: props.playerId,
}))

const headline = computed(() => {
  const row = profile.value?.standing
  if (!row) return ''
  return [
    row.place === null
      ? `Not yet qualified: ${stillNeeded(row, choices.scoring)}`
      : ordinal(row.place),
    `${pointsText(row.points)} ${Math.abs(row.points) === 1 ? 'point' : 'points'}`,
    `${counted(row.wins, 'win')} in ${amountOf(row.played, 'matches')}`,
    counted(row.evenings, 'evening'),
    `rated ${row.rating}${isProvisional(row) ? ' (provisional)' : ''}`,
  ].join(' · ')
})
</script>

<template>
  <header class="box row">
    <KeyButton
      v-focus
      :hotkey="navigation.onlyTable ? undefined : 'Esc'"
      @press="choices.playerId = null"
      >Back to standings</KeyButton
    >
    <div v-if="profile" class="who grow">
      <h2>
        <bdi>{{ profile.player.name }}</bdi>
      </h2>
      <p class="hint">{{ headline }}</p>
    </div>
    <template v-if="profile?.standing">
      <KeyButton
        v-for="(title, view) in { record: 'Record', points: 'Points' }"
        :key="view"
        :aria-pressed="choices.playerView === view"
        @press="choices.playerView = view"
      >
        {{ title }}
      </KeyButton>
    </template>
  </header>
  <template v-if="profile?.standing">
    <PointsAccount v-if="choices.playerView === 'points'" :player-id="playerId" />
    <PlayerRecord v-else :profile="profile" />
  </template>
  <p v-else-if="profile && choices.game" class="box">They have no result in this game.</p>
  <p v-else-if="profile && choices.season" class="box row">
    <span class="grow">Nothing of theirs counts in this season.</span>
    <KeyButton primary @press="choices.seasonId = null">Show all results</KeyButton>
  </p>
  <p v-else-if="profile" class="box">No results yet. This page fills in from their first match.</p>
</template>

<style scoped>
header.box {
  padding-block: 0.6rem;
}

/* Focusing it, as the page opens, brings the top of the page into view. */
header > button {
  scroll-margin-top: 100vh;
}

.who {
  padding-left: 0.6rem;
}
</style>
