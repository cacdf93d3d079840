<script setup lang="ts">
import { computed } from 'vue'
import { covers } from '@shared/league/season'
import type { Evening } from '@shared/protocol/evening'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { longDate } from '@renderer/ui/wording'
import { changeSettings, send } from '@renderer/link/commands'
import { useLeagueNight } from './league-night'

const props = defineProps<{ evening: Evening }>()
const leagueNight = useLeagueNight()

const running = computed(() =>
  props.evening.seasons.filter((season) => covers(season, props.evening.date)),
)
const seasonId = computed({
  get: () => props.evening.seasonId,
  set: (seasonId) => changeSettings({ seasonId }),
})
/** Taking back the start asks nothing, so it is offered only while there is nothing to lose. */
const untouched = computed(() => props.evening.unused && leagueNight.attendees.length === 0)

function end(): void {
  void leagueNight.endEvening(
    'league-night',
    async () => (await send('session.end', {})) !== undefined,
  )
}
</script>

<template>
  <header class="row session">
    <div class="grow">
      <h2>{{ longDate(evening.date) }}</h2>
      <p v-if="running.length === 0" class="hint">
        No season yet for tonight: you can make one under Standings.
      </p>
      <p v-else-if="running.length === 1" class="hint">
        Season: <bdi>{{ running[0]?.name }}</bdi>
      </p>
    </div>
    <label v-if="running.length > 1" class="row hint">
      Season
      <select v-model="seasonId" title="The big screen shows it, and the seating looks back on it">
        <option v-for="{ id, name } in running" :key="id" :value="id">{{ name }}</option>
      </select>
    </label>
    <KeyButton hotkey="S" @press="leagueNight.enterResult()">Score pad</KeyButton>
    <KeyButton v-if="evening.session && !leagueNight.seating" @press="leagueNight.deal()"
      >Deal a game</KeyButton
    >
    <KeyButton hotkey="P" @press="leagueNight.dialog = { kind: 'points' }"
      >Bonus or penalty</KeyButton
    >
    <template v-if="evening.session?.ended === false">
      <KeyButton v-if="untouched" @press="send('session.cancel', {})">Undo the start</KeyButton>
      <KeyButton v-else @press="end">End the evening</KeyButton>
    </template>
  </header>
</template>

<style scoped>
.session {
  flex-wrap: wrap;
  margin-top: -0.3rem;
}

.session > .grow {
  min-width: 16rem;
}

h2 {
  font-size: 1.25rem;
}

select {
  max-width: 14rem;
  color: var(--text);
  font-size: 1rem;
  text-overflow: ellipsis;
}
</style>
