<template>
  <p class="warning" role="alert">
    This computer is on no Wi-Fi or Ethernet network, so nothing can reach it. Join the venue’s
    Wi-Fi or a phone’s hotspot: it needs no internet. The code will appear by itself.
  </p>
</template>
