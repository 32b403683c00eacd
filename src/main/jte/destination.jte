@param String address
<a href="${address}">${address}</a>
