// A diagram that is larger than its frame opens on the box that was unfolded, or else on its centre.

const canvas = document.querySelector(".canvas");
const box = document.getElementById(location.hash.slice(1)) ?? document.querySelector(".box.centre");
if (canvas && box) {
  const frame = canvas.getBoundingClientRect();
  const place = box.getBoundingClientRect();
  canvas.scrollBy(
    place.left + place.width / 2 - (frame.left + frame.width / 2),
    place.top + place.height / 2 - (frame.top + frame.height / 2),
  );
}
