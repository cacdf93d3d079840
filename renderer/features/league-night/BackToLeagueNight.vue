<script setup lang="ts">
import { computed } from 'vue'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { send } from '@renderer/link/commands'
import { useNavigation } from '@renderer/table/navigation'
import { useLeagueNight } from './league-night'

/** After a match it is the next step, and gives the big screen back to the evening. */
const props = defineProps<{ afterMatch?: boolean }>()
const room = useRoom()
const navigation = useNavigation()
const leagueNight = useLeagueNight()

/** A running order checks people in too, and is not League night until it seats tables. */
const isOrderAlone = computed(() => {
  const { slots, tonight } = room.order
  const begun = slots.some(({ startedAt }) => startedAt !== null)
  return slots.length > 0 && (tonight || begun) && !leagueNight.seating
})

function goBack(): void {
  if (!props.afterMatch) return navigation.open('tonight')
  navigation.page = 'tonight'
  void send('table.show', { matchId: null })
}
</script>

<template>
  <KeyButton
    v-if="leagueNight.underWay && (afterMatch || !isOrderAlone)"
    :hotkey="afterMatch ? 'L' : undefined"
    :primary="afterMatch"
    :large="afterMatch"
    @press="goBack"
  >
    Back to League night
  </KeyButton>
</template>
