<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { listed } from '@shared/base/text'
import type { Named } from '@shared/league/ledger'
import type { Seating } from '@renderer/games/luncheon/seating'
import { send } from '@renderer/link/commands'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { isolated } from '@renderer/ui/wording'
import CheckInField from './CheckInField.vue'
import { useLeagueNight } from './league-night'
import NameChips from './NameChips.vue'
import { useRegulars } from './regulars'

const props = defineProps<{ seating: Seating }>()
const leagueNight = useLeagueNight()
const { everybody } = useRegulars()
const justSeated = ref<string[]>([])

const goneHome = computed(() =>
  leagueNight.attendees.flatMap(({ name, goneHome }) => (goneHome ? isolated(name) : [])),
)

/** What to tell the latecomers. */
const directions = computed(() =>
  props.seating.tables.flatMap(({ number, players }) => {
    const names = players.flatMap(({ id, name }) =>
      justSeated.value.includes(id) ? isolated(name) : [],
    )
    return names.length > 0 ? `${listed(names)}: table ${number}` : []
  }),
)

function seat(players: Named[], table?: 'new'): void {
  justSeated.value = players.map(({ id }) => id)
  void send('seating.seat', { playerIds: justSeated.value, table })
}

watch(
  () => props.seating.round,
  () => (justSeated.value = []),
)
</script>

<template>
  <section class="box stack" aria-label="Who is here">
    <header class="row">
      <h2 class="grow">{{ leagueNight.present.length }} here</h2>
      <KeyButton hotkey="E" @press="leagueNight.dialog = { kind: 'roster' }">Everyone</KeyButton>
    </header>
    <CheckInField :players="everybody" />
    <template v-if="seating.unseated.length > 0">
      <h3 class="eyebrow">Without a table</h3>
      <div v-for="(player, index) in seating.unseated" :key="player.id" class="row">
        <NameChips :players="[player]" class="grow" />
        <KeyButton
          :hotkey="index === 0 ? 'Ctrl Enter' : undefined"
          :aria-label="`Seat ${player.name}`"
          primary
          @press="seat([player])"
        >
          Seat
        </KeyButton>
      </div>
      <KeyButton v-if="seating.unseated.length > 1" @press="seat(seating.unseated, 'new')">
        Seat them together at a new table
      </KeyButton>
    </template>
    <p v-for="line in directions" :key="line" class="prompt" role="status">{{ line }}</p>
    <p v-if="goneHome.length > 0" class="hint">Gone home: {{ listed(goneHome) }}</p>
  </section>
</template>
