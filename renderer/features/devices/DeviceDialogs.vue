<script setup lang="ts">
import { useGuests } from '@renderer/features/phones/guests'
import PhonesDialog from '@renderer/features/phones/PhonesDialog.vue'
import { usePinQuestion } from '@renderer/link/pin'
import { usePairing } from './pairing'
import PairingDialog from './PairingDialog.vue'
import PinDialog from './PinDialog.vue'

const guests = useGuests()
const pairing = usePairing()
const pinQuestion = usePinQuestion()
</script>

<template>
  <PhonesDialog v-if="guests.shown" />
  <PairingDialog v-if="pairing.shown" />
  <PinDialog v-if="pinQuestion.asking" />
</template>
